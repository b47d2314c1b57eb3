format: 1
slug: hand-5-10
title: Make them pay
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 7 tricks to set them.
  dealer: you
  bids:
    you: 3
    west: 4
    partner: 3
    east: 3
  hands:
    you: 6S AH 8H 5H AC TC 5C AD KD QD JD 8D 6D
    west: AS KS 5S 9H 7H KC QC JC 6C 4C 3C 2C 4D
    partner: QS JS TS 9S KH JH 6H 4H 2H 8C 7C TD 2D
    east: 8S 7S 4S 3S 2S QH TH 3H 9C 9D 7D 5D 3D
  played: 4D 2D 9D
  goal: set
  success: |-
    **Count.** West trumps a diamond at trick 4. You have more diamonds, and only one spade, so partner may have several.

    **The idea.** Lead the A♦, though you know that West will trump it. West has to use the K♠, and that no longer beats a spade of partner's. Partner's spades win the tricks that set them.
  failure: A trick that they trump can still do you good.
  to_master:
    skill: forcing
    layouts:
    - swap: JC 8C
    plan: JD AH 8H 6D AC AD 5C TC 5H 6S 8D QD
    traps:
    - trick: 6
      cards: 5C TC
      why: West wins with a club, and keeps both top spades. Each of them then takes a spade from partner.
