format: 1
slug: hand-1-04
title: The last word
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 3. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 4
    west: 4
    partner: 3
    east: 1
  hands:
    you: KS QS 5S JH AC QC 4C 3C 8D 5D 4D 3D 2D
    west: AS JS 7S 3S AH 8H 7H KC 5C 2C KD JD 6D
    partner: TS 9S 6S 4S 2S KH QH 6H 3H JC 6C QD TD
    east: 8S TH 9H 5H 4H 2H TC 9C 8C 7C AD 9D 7D
  played: AH 3H 2H
  goal: make
  success: |-
    **Count.** You need both the A♣ and the Q♣, and the queen can win only if the K♣ doesn't beat it.

    **The idea.** West leads a club at trick 5, so you play last. The Q♣ is enough to beat East's 7♣, and the A♣ then wins a second trick.
  failure: When you play last, you can see exactly how high you need to go.
  to_master:
    skill: win-cheaply
    layouts:
    - swap: TS 3S QD TC
    - swap: 8S JS 3S TS
    - swap: QD 7D JD TC
    plan: JH 2D 3C 5S QC AC 4C 3D 4D 5D QS KS
    traps:
    - trick: 5
      cards: AC
      why: The Q♣ would have won this trick. Now West's K♣ is the highest club, and your two club tricks
        have become one.
