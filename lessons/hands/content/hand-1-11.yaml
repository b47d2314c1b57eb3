format: 1
slug: hand-1-11
title: Only three to spare
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 10 tricks to set them.
  dealer: you
  bids:
    you: 7
    west: 2
    partner: 2
    east: 2
  hands:
    you: AS KS QS 3S 2S AH JH 6H 4H KC 7C QD 7D
    west: TS 4S KH 8H TC 9C AD 9D 8D 6D 4D 3D 2D
    partner: JS 7S 6S 5S QH TH 7H 2H JC 6C 4C 2C TD
    east: 9S 8S 9H 5H 3H AC QC 8C 5C 3C KD JD 5D
  played: AD TD 5D
  goal: set
  success: |-
    **Count.** They bid 4, so you can lose only three tricks. The A♦ is one, and the K♥ and A♣ may be the others.

    **The idea.** Lead the A♠ and K♠ as soon as you are in. Both opponents run out of spades, and only then do you give up a heart.
  failure: What could the opponents still do with their small spades?
  to_master:
    skill: trump-control
    layouts:
    - swap: 9H TS
    - swap: 6C 5H TS QC
    plan: 7D QD AH AS KS 4H 7C 6H KC JH 2S QS 3S
    traps:
    - trick: 4
      cards: 4H
      why: West wins with the K♥, and now has spades but no hearts. East gets in with the A♣ and leads
        a heart for West to trump.
