format: 1
slug: hand-5-06
title: A bold Nil
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: partner
  bids:
    you: 0
    west: 2
    partner: 2
    east: 5
  hands:
    you: QS JS 8S 2S QH 5H 4H 6C 4C 2C 7D 5D 2D
    west: 7S 6S 3S 8H 7H 3H AC KC TC 9C QD 8D 6D
    partner: KS 5S KH TH 9H QC JC 7C 5C 3C JD 4D 3D
    east: AS TS 9S 4S AH JH 6H 2H 8C AD KD TD 9D
  played: 2H
  goal: nil
  success: |-
    **Count.** Your last four cards are the Q♠, J♠, 8♠ and 2♠. Only the ace and king beat your queen and jack, so one of yours must go under each.

    **The idea.** When East leads a low spade at trick 10, play the queen. If partner has the king, it covers you now. The 8♠ and 2♠ go under the next two spades, and the jack under East's ace.
  failure: Count the spades above yours. Each can hide only one.
  to_master:
    skill: counting
    layouts:
    - swap: AS KS 6S 9S
    - swap: AS KS 5S 7S
    plan: 4H QH 6C 7D 4C 5H 2C 5D 2D QS 8S 2S JS
    traps:
    - trick: 10
      cards: 2S 8S
      why: Partner's king falls on this trick anyway. That leaves only the ace above your queen and jack.
