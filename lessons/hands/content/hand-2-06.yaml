format: 1
slug: hand-2-06
title: Which to throw?
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: you
  bids:
    you: 0
    west: 3
    partner: 2
    east: 4
  hands:
    you: 6S 5S AH KH 7H 6H 5H 4H 6C 5C 4C KD 4D
    west: KS 4S TH 9H 3H KC TC 7C AD QD JD 8D 7D
    partner: QS JS TS JH 8H AC QC JC 9C 9D 6D 3D 2D
    east: AS 9S 8S 7S 3S 2S QH 2H 8C 3C 2C TD 5D
  played: 3H JH 2H
  goal: nil
  success: |-
    **Count.** Your A♥ and K♥ have the 6♥, 5♥ and 4♥ below them. The K♦ has only the 4♦, and that goes at trick 4.

    **The idea.** At trick 6 you are out of clubs, and can throw anything. Throw the K♦. The high hearts can wait, as you have low ones to play in their place.
  failure: The most dangerous card isn't always the highest. Look at what guards it.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 8D QS KS TS
    - swap: TS 4S KS AS
    plan: 7H 6C 5C 4D 4C KD AH 5S KH 6S 6H 5H 4H
    traps:
    - trick: 6
      cards: AH KH
      why: That heart had three low ones to guard it. Your K♦ has none, and West's next lead is a diamond.
