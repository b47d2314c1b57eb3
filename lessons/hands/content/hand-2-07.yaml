format: 1
slug: hand-2-07
title: Ten to find
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 10 tricks to set them.
  dealer: you
  bids:
    you: 4
    west: 1
    partner: 4
    east: 3
  hands:
    you: KS QS 7S 2S AH JH 7H 8C 7C 2C QD TD 8D
    west: TS 9S 4S 9H 8H 5H 4H QC KD 9D 7D 5D 3D
    partner: AS JS 8S 5S 3S TH 2H KC JC TC 6C 5C 4C
    east: 6S KH QH 6H 3H AC 9C 3C AD JD 6D 4D 2D
  played: QC KC AC
  goal: set
  success: |-
    **Count.** West trumps a club at trick 4. The A♠ has gone, so your K♠ is the highest, and West may have another spade.

    **The idea.** When you win the A♥, lead the K♠ at once. It draws West's 10♠, the last that the opponents have, and partner's clubs can no longer be trumped.
  failure: Count the spades as they fall, and notice who has been trumping.
  to_master:
    skill: counting
    layouts:
    - swap: TH 9C JD KD
    - swap: 9C TH
    plan: 2C 8D 2S 7C AH KS 8C 7H JH QS TD QD 7S
    traps:
    - trick: 6
      cards: 7H
      why: East wins with the K♥ and leads a club, and West trumps again. One round of spades would have
        stopped that.
