format: 1
slug: hand-3-11
title: An easy way under
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: east
  bids:
    you: 0
    west: 4
    partner: 3
    east: 1
  hands:
    you: 9S 5S 3S 6H 2H JC 9C 8C 7C 4C AD JD 4D
    west: KS QS 6S AH 8H 7H 5H 3H KC TC 2C QD 7D
    partner: JS TS 7S 4S KH JH AC 5C KD 6D 5D 3D 2D
    east: AS 8S 2S QH TH 9H 4H QC 6C 3C TD 9D 8D
  goal: nil
  success: |-
    **Count.** The J♦ goes under the king at trick 3, which leaves the A♦ with one guard. Your 9♠ and 5♠ depend on the 3♠.

    **The idea.** When partner trumps a heart at trick 5, you can play almost anything. Throw the A♦. Keep the 3♠ for the first spade lead.
  failure: When the trick is lost anyway, throw the card that you fear most.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 5C TC JS 6S
    - swap: TS 6S QS AS
    plan: 2H JC JD 6H AD 4D 9C 8C 7C 3S 5S 9S 4C
    traps:
    - trick: 5
      cards: 3S
      why: The 3♠ goes under partner's spade, but it was your safest card. You still have the A♦, and
        your other spades have lost their guard.
