format: 1
slug: hand-4-09
title: A card worth keeping
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: East bid Nil. Make them win a trick.
  dealer: partner
  bids:
    you: 4
    west: 3
    partner: 2
    east: 0
  hands:
    you: 8S 4S 3S 2S QH AC KC TC 5C 4C AD JD 4D
    west: KS QS 9S 7H 6H 5H QC 6C 3C KD 7D 5D 3D
    partner: AS JS 6S KH JH TH 3H JC 7C 2C 9D 8D 6D
    east: TS 7S 5S AH 9H 8H 4H 2H 9C 8C QD TD 2D
  played: 2H
  goal: break-nil
  success: |-
    **Count.** A Nil bidder plays the highest card that loses. East put the 9♣ under the queen, so any other club of theirs is lower, but it needn't be low.

    **The idea.** At trick 5, throw the J♦ and keep the 5♣. Partner leads the 2♣, East has only the 8♣, and your 5♣ stays under it.
  failure: What did East's first club tell you about the rest?
  to_master:
    skill: reading-a-nil
    layouts:
    - swap: 6S 3D TS 2C
    - swap: AH KH 8C 7C
    plan: QH 4C AD 4D JD 5C
    traps:
    - trick: 5
      cards: 5C
      why: The 5♣ was your only low club. When partner leads a club and East's 8♣ is winning, you have
        to overtake it.
