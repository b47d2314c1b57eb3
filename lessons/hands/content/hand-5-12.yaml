format: 1
slug: hand-5-12
title: The biggest danger
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: west
  bids:
    you: 0
    west: 2
    partner: 4
    east: 2
  hands:
    you: JS TS 8S 9H 8H AC KC 8C 7C 3C 9D 8D 6D
    west: 7S 6S 3S AH 7H 3H QC JC 6C 5C 2C KD TD
    partner: AS QS 2S KH JH 5H 4H 4C AD JD 5D 4D 3D
    east: KS 9S 5S 4S QH TH 6H 2H TC 9C QD 7D 2D
  played: AD QD
  goal: nil
  success: |-
    **Count.** Two rounds of diamonds take the A♦, K♦, Q♦, J♦, 10♦, 9♦, 8♦ and 7♦. Your 6♦ is now the highest diamond.

    **The idea.** At trick 6, throw the 6♦. The A♣ and K♣ look worse, but they have the 7♣ and 3♣ to guard them, and you can throw one on the very next diamond.
  failure: Count each suit. A small card can be the highest one left.
  to_master:
    skill: counting
    layouts:
    - swap: 3S 9S QS KS
    - swap: 9S 7S QS KS
    plan: 9D 9H 8C 8H 8D 6D AC KC 7C JS 3C 8S TS
    traps:
    - trick: 6
      cards: AC KC
      why: Your 6♦ was the highest diamond left. East leads the 2♦, and you have to win it.
