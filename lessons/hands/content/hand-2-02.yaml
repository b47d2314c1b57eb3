format: 1
slug: hand-2-02
title: Four chances
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: west
  bids:
    you: 0
    west: 5
    partner: 4
    east: 3
  hands:
    you: 9S 7H 6H 4H 3H KC 9C 7C 3C JD TD 8D 3D
    west: QS JS 6S 5S 4S 3S KH 5H 8C 5C 4C 2C 9D
    partner: AS 8S AH 9H AC TC 6C AD QD 6D 5D 4D 2D
    east: KS TS 7S 2S QH JH TH 8H 2H QC JC KD 7D
  played: AH QH
  goal: nil
  success: |-
    **Count.** You have the K♣ and 9♣ to lose, and the J♦ and 10♦. Each suit has only one really low card, the 3.

    **The idea.** Throw the K♣ under the ace, the J♦ and 10♦ under the ace and queen, and the 9♣ under East's jack. Both 3s are then left for the low leads that follow.
  failure: Every high card that partner or an opponent plays is a chance. Don't miss one.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 2D JC
    - swap: KH AD TC 4S
    plan: 7H KC JD TD 9C 3H 3C 3D 7C 8D 9S 6H 4H
    traps:
    - trick: 2
      cards: 3C
      why: The 3♣ was your way under a low club later, and your king will never have a safer trick than
        this.
    - trick: 3
      cards: 3D
      why: The 3♦ is your only low diamond. The J♦, 10♦ and 8♦ can't all find a higher card to hide under.
    - trick: 5
      cards: 3C
      why: West's next club is the 5♣. Your 9♣ and 7♣ are both too high for that trick.
