format: 1
slug: hand-4-04
title: The way back
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 4. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 4
    west: 2
    partner: 4
    east: 2
  hands:
    you: QS 9S 5S 3S AH 7H QC 7C QD JD 8D 3D 2D
    west: JS 2S KH JH 8H 2H KC 5C 4C AD TD 6D 5D
    partner: AS KS 8S 7S 6S 6H 5H 3H 9C 3C 2C 9D 7D
    east: TS 4S QH TH 9H 4H AC JC TC 8C 6C KD 4D
  played: AD 7D 4D
  goal: make
  success: |-
    **Count.** The A♦ and K♦ go in the first two tricks, which leaves you the best diamonds. They need the spades gone, and a way back to your hand.

    **The idea.** Lead spades, and keep the A♥. Partner wins the second round, and later leads a heart to your ace. Then the Q♦ and J♦ win, and partner has only spades left.
  failure: Your diamonds will be winners. How will you get the lead when they are?
  to_master:
    skill: entries
    layouts:
    - swap: 8C 2H JS 6C
    - swap: TH TD 6D 4H
    plan: 2D 3D 7C QC 3S QS 9S 5S AH QD JD 8D
    traps:
    - trick: 6
      cards: AH
      why: The A♥ was your way back to the diamonds. Now you must lead them while East can still trump,
        or never get in to lead them at all.
    - trick: 7
      cards: AH
      why: East still has the 10♠, and the A♥ was your way back to the diamonds once it had been drawn.
