format: 1
slug: hand-4-10
title: Spades can wait
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 8 tricks to set them.
  dealer: west
  bids:
    you: 4
    west: 2
    partner: 2
    east: 4
  hands:
    you: AS KS 4S 2S KH JH TH TC 7C JD 9D 4D 3D
    west: 3S AH 9H 8H 6H 5H 8C 5C AD QD 8D 5D 2D
    partner: QS 6S 5S 3H 2H AC JC 9C 6C 4C 3C 2C 7D
    east: JS TS 9S 8S 7S QH 7H 4H KC QC KD TD 6D
  played: AC QC
  goal: set
  success: |-
    **Count.** Partner is out of diamonds from trick 4. Your A♠ and K♠ will win whenever you play them.

    **The idea.** Lead a diamond each time you are in. Partner trumps with the 6♠ and then with the Q♠, so your side's spades win separate tricks.
  failure: Whose spades would your ace draw?
  to_master:
    skill: ruffing
    layouts:
    - swap: JS 3S
    - swap: TS 3S
    plan: 7C JD TH 3D JH 9D TC KH 4D 2S AS
    traps:
    - trick: 9
      cards: AS KS
      why: Partner's Q♠ falls under your own high spade. It would have won a trick by trumping your diamond.
