format: 1
slug: hand-1-10
title: Partner plays after you
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: partner
  bids:
    you: 4
    west: 3
    partner: 0
    east: 4
  hands:
    you: AS QS JS TS KH QH 8H 7H 5H 6C 5C 8D 2D
    west: KS 7S AH JH TH 4H KC QC 9C KD TD 9D 7D
    partner: 3S 9H 6H JC TC 4C 3C 2C AD QD JD 4D 3D
    east: 9S 8S 6S 5S 4S 2S 3H 2H AC 8C 7C 6D 5D
  played: 2H
  goal: cover, make
  success: |-
    **Count.** East leads the 2♥, and partner has yet to play. You don't know how high partner's hearts are.

    **The idea.** Play the K♥, so that partner can throw a high heart under it. Lead the Q♥ for the same reason. Partner is then out of hearts, and throws away danger each time you lead another.
  failure: Partner can only play under a card that is already on the table.
  to_master:
    skill: covering-following
    layouts:
    - swap: KD 6H
    - swap: KC 6H 9C 4D
    plan: KH QH 8H 8D 7H 5C 6C 2D TS 5H JS AS QS
    traps:
    - cards: 5H
      why: West stays low too, and partner has nothing under your 5♥. Second hand low is for hands without
        a Nil to cover.
