format: 1
slug: hand-3-02
title: Your lead, at Nil
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: east
  bids:
    you: 0
    west: 3
    partner: 2
    east: 3
  hands:
    you: 7S 4S 3S TH 2H QC 7C 4C 3C KD 9D 6D 4D
    west: AS JS 8S 6S QH 8H 6H AC JC 5C 2C QD TD
    partner: KS TS 9S JH 9H 5H KC TC 8C AD JD 5D 2D
    east: QS 5S 2S AH KH 7H 4H 3H 9C 6C 8D 7D 3D
  goal: nil
  success: |-
    **Count.** The 2♥ is the only guard of your 10♥. In clubs you have the 4♣ and 3♣, so you can spare the 7♣.

    **The idea.** Lead the 7♣. With three players still to come, it is almost sure to be beaten. When hearts are led, partner still has the jack to cover your 10, and you still have the 2♥.
  failure: Your lowest card is the safest lead. Can you spare it?
  to_master:
    skill: playing-nil
    layouts:
    - swap: AD AH 2C 8C
    - swap: 7D KC KS QS
    - swap: 7H QH
    plan: 7C TH KD QC 4C 9D 2H 6D 3C 4D 7S 3S 4S
    traps:
    - cards: 2H
      why: The 2♥ loses this trick, but it leaves your 10♥ alone. Partner's jack falls now, and nobody
        covers you on the next heart.
