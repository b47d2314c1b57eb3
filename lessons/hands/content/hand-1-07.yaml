format: 1
slug: hand-1-07
title: Partner's turn to shine
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 8 tricks to set them.
  dealer: partner
  bids:
    you: 5
    west: 2
    partner: 2
    east: 4
  hands:
    you: KS QS 8S 6S 5S 2S QH TH 3H 6C 8D 3D 2D
    west: TS AH JH 7H 4H 2H JC TC 9C 7C KD JD 5D
    partner: JS 9H 6H 5H AC KC QC AD TD 9D 7D 6D 4D
    east: AS 9S 7S 4S 3S KH 8H 8C 5C 4C 3C 2C QD
  played: QD
  goal: set
  success: |-
    **Count.** They bid 6, so you need 8 tricks. Your own hand has about five, and partner must bring the rest.

    **The idea.** Partner leads the A♣, K♣ and Q♣. Throw a diamond on the king, and another on the queen. Now you have no diamonds, and can trump the next one.
  failure: A trick that partner is winning is a chance to get rid of something.
  to_master:
    skill: your-partner
    layouts:
    - swap: 7S TS KH 4H
    - swap: JC 7S
    plan: 2D 6C 3D 8D 5S 3H TH 2S 6S KS QS
    traps:
    - trick: 3
      cards: 2S
      why: Partner's K♣ was the highest club, and was winning. You spent a spade on your own side's trick,
        and kept a losing diamond.
