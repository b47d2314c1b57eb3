format: 1
slug: hand-1-12
title: Nine diamonds
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: partner
  bids:
    you: 0
    west: 3
    partner: 4
    east: 5
  hands:
    you: 2H 8C 6C 5C AD KD JD TD 9D 8D 7D 6D 3D
    west: JS TS 8S 4S AH TH 9H KC JC 7C 4C 5D 2D
    partner: 9S 7S 6S 5S 3S 2S KH 5H 9C 3C 2C QD 4D
    east: AS KS QS QH JH 8H 7H 6H 4H 3H AC QC TC
  played: 3H
  goal: nil
  success: |-
    **Count.** You have nine diamonds, so only four are out. Your 3♦ is the only one that can go under the 4♦ or the 5♦.

    **The idea.** Partner's Q♦ is winning trick 2, so throw the J♦ under it. Get rid of the ace and king on hearts, and keep the 3♦ until a low diamond is led.
  failure: In a long suit, your lowest card is precious.
  to_master:
    skill: playing-nil
    layouts:
    - swap: TC KH
    - swap: TC KH 4C QC
    plan: 2H JD AD 8C 6C KD 3D 5C TD 9D 8D 7D 6D
    traps:
    - trick: 2
      cards: 3D
      why: The 3♦ was your only card below the 4♦ and 5♦, which are still out. When one is led, you have
        to beat it.
