format: 1
slug: hand-3-10
title: A queen to spare
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 4. Find a way to {contract} tricks.
  dealer: east
  bids:
    you: 4
    west: 2
    partner: 4
    east: 2
  hands:
    you: JS 9S 7S 5S 2S 6H AC QC JC 9C 4C QD 8D
    west: 8S AH KH QH JH 7H 4H AD KD TD 6D 5D 3D
    partner: AS QS TS 6S 3S 5H TC 6C 3C 2C 9D 7D 4D
    east: KS 4S TH 9H 8H 3H 2H KC 8C 7C 5C JD 2D
  goal: make
  success: |-
    **Count.** The K♦ is still out, so your Q♦ is a loser. After trick 3 it is your only diamond.

    **The idea.** When partner trumps the K♥, throw the Q♦. Now you can trump a diamond in place of losing one, and you still have plenty of clubs.
  failure: A discard can make you void in a suit.
  to_master:
    skill: ruffing
    layouts:
    - swap: 5D 7D TC JD
    - swap: JD 6C
    plan: AC 6H 8D QD 2S 4C JC 9S 9C 5S JS QC 7S
    traps:
    - trick: 4
      cards: 4C
      why: You had clubs to spare, but throwing one gains nothing. The Q♦ stays, and you have to follow
        with it when you could have trumped.
