format: 1
slug: hand-2-10
title: Nothing to waste
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 8 tricks to set them.
  dealer: you
  bids:
    you: 4
    west: 4
    partner: 3
    east: 2
  hands:
    you: KS 9S 7S 3S AH JH 2H AC 8C 6C 4C JD 6D
    west: QS JS 5S 4S KH TH 7H 6H 3H KC JC KD 4D
    partner: AS TS 6S 2S QH 5H 4H 7C 3C QD TD 8D 2D
    east: 8S 9H 8H QC TC 9C 5C 2C AD 9D 7D 5D 3D
  played: 3H 4H 8H
  goal: set
  success: |-
    **Count.** They bid 6, so you need 8, and your side bid only 7. The extra trick has to come from a card like the J♥.

    **The idea.** You play last to the first trick, and the J♥ is enough to win it. Near the end, when partner has trumped with the 10♠, throw your club and keep the K♠ for a trick of its own.
  failure: Spend no more on a trick than it takes.
  to_master:
    skill: win-cheaply
    layouts:
    - swap: TD TH JC 9D
    - swap: 4D TD JC 9D
    plan: JH AH AC 2H 4C 9S 6C 6D JD 8C 3S 7S KS
    traps:
    - cards: AH
      why: The J♥ would have won this trick. Now West's K♥ is the highest heart, and your jack wins nothing.
    - trick: 10
      cards: KS
      why: Partner's 10♠ was winning. Your K♠ was needed for another trick.
