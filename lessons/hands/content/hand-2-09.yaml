format: 1
slug: hand-2-09
title: Small but good
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 3. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 5
    west: 2
    partner: 3
    east: 2
  hands:
    you: AS QS 8S 2S TH 4H 8C 7C 6C 4C 2C AD 9D
    west: JS 9S 6S 9H 7H 2H AC KC JC 5C JD 8D 3D
    partner: KS TS 5S 4S KH QH 8H TC 9C TD 6D 4D 2D
    east: 7S 3S AH JH 6H 5H 3H QC 3C KD QD 7D 5D
  played: AC 9C 3C
  goal: make
  success: |-
    **Count.** After three rounds of clubs, your 8♣ is the highest one left. But East trumped the third round, and will do it again.

    **The idea.** Lead a spade first, even a low one. Let partner's hearts win while you throw a diamond, then draw West's spades with the A♠ and Q♠. Now the 8♣ is a trick.
  failure: Your small clubs may become winners. What could still beat them?
  to_master:
    skill: setting-up-a-suit
    layouts:
    - swap: 9H TD
    - swap: JH 9S
    plan: 2C 4C 6C 4H AD 2S TH 9D 8S AS QS 8C
    traps:
    - trick: 6
      cards: 8C
      why: The 8♣ is the highest club, but East is out of clubs and trumps it, with a spade that you could
        have drawn.
    - trick: 8
      cards: 8S
      why: Partner's Q♥ was winning. You spent a spade on it, and kept a losing diamond.
