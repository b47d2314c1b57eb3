format: 1
slug: hand-2-03
title: A helping hand
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: east
  bids:
    you: 3
    west: 3
    partner: 0
    east: 3
  hands:
    you: AS TS 7S 2S AH QH 6H 5H TC 7C 3C 9D 4D
    west: KS 6S 3S KH TH 7H 4H 2H 8C 6C AD KD JD
    partner: JS 5S 4S 3H JC 9C 2C QD TD 7D 6D 5D 2D
    east: QS 9S 8S JH 9H 8H AC KC QC 5C 4C 8D 3D
  goal: cover, make
  success: |-
    **Count.** Partner is out of hearts from trick 2. Every heart that you lead lets them throw a dangerous card.

    **The idea.** Keep leading hearts, even the small ones. When East leads a low club at trick 6, play the 10♣: partner is still to play, and their last club is the 9♣.
  failure: Watch which suit partner runs out of, and stay high while partner has yet to play.
  to_master:
    skill: covering-leads
    layouts:
    - swap: 8D 9C 3S JS
    - swap: AD 9S 4S 3S
    plan: AH QH 6H 9D 3C TC 5H 7C 4D TS AS 7S 2S
    traps:
    - trick: 6
      cards: 7C
      why: Partner's last club is the 9♣, which beats your card and West's 8♣. Your 10♣ would have covered
        it.
