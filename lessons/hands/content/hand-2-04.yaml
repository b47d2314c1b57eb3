format: 1
slug: hand-2-04
title: Four is all they need
course: hands-to-master-2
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
    you: AS KS QS JS TS 5S QH KC JC 6C QD 3D 2D
    west: 7S 4S 3S AH 9H 3H QC TC 7C 5C 3C TD 9D
    partner: 2S JH TH 7H 6H 4H 2H AC 9C 8C 4C 2C AD
    east: 9S 8S 6S KH 8H 5H KD JD 8D 7D 6D 5D 4D
  played: AH 2H 5H
  goal: set
  success: |-
    **Count.** East trumps a club at trick 2, and that is their second trick. You can lose only one more.

    **The idea.** Lead spades until theirs are gone. Then give partner the lead with a diamond. Partner's hearts are now winners, so let them win, and throw your losers on them.
  failure: Your high clubs are winners only once nobody can trump them.
  to_master:
    skill: trump-control
    layouts:
    - swap: TD JD
    - swap: 8H TH 5D 6H
    plan: QH 6C 5S AS KS QS JS QD 2D 3D JC KC
    traps:
    - trick: 4
      cards: KC
      why: East has already trumped one club, and trumps this one too. You had the spades to prevent it.
    - trick: 5
      cards: KC
      why: One round of spades wasn't enough. East still has the 9♠, and trumps your king.
    - trick: 9
      cards: TS
      why: Partner's J♥ is the highest heart left, and more winners follow it. Once you trump it, partner
        never gets to cash them.
