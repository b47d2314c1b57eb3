format: 1
slug: hand-3-06
title: All winners
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 10 tricks to set them.
  dealer: you
  bids:
    you: 8
    west: 2
    partner: 1
    east: 2
  hands:
    you: AS KS QS JS TS 8S 6S 6H 5H QC 9C AD 4D
    west: 4S 9H 7H 4H 2H AC 2C KD JD 9D 7D 6D 2D
    partner: 9S 7S 3S KH QH TH JC 8C 7C 4C TD 5D 3D
    east: 5S 2S AH JH 8H 3H KC TC 6C 5C 3C QD 8D
  played: AC 4C 3C
  goal: set
  success: |-
    **Count.** They take three of the first four tricks, and need only one more. But once you have thrown the 4♦, every card in your hand is a winner.

    **The idea.** At trick 6, trump partner's J♣, and trump it high. It costs nothing, as you have no loser to throw, and it shuts out West. Then draw spades and cash the rest.
  failure: Count your winners again after each trick. Habits have exceptions.
  to_master:
    skill: a-plan
    layouts:
    - swap: TC 9S
    - swap: 7S 6D 4S TD
    plan: QC 5H 9C 6H 4D TS AS KS QS AD JS 8S 6S
    traps:
    - trick: 6
      cards: AD
      why: Partner's J♣ was the highest club, but West is out of clubs and trumps it. You had a high spade
        to spare.
