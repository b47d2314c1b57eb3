format: 1
slug: hand-2-05
title: Who is out of what?
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 7 tricks to set them.
  dealer: partner
  bids:
    you: 3
    west: 4
    partner: 2
    east: 3
  hands:
    you: KS 9S 6S 2S JC TC 5C 3C 2C JD 7D 6D 4D
    west: AS 8S 7S 5S JH 8H 7H 4H AC 8C 7C AD 3D
    partner: 4S 3S AH QH 9H 5H 2H 4C KD QD TD 8D 2D
    east: QS JS TS KH TH 6H 3H KC QC 9C 6C 9D 5D
  played: KC
  goal: set
  success: |-
    **Count.** Partner trumps a club at trick 3. At trick 6 both opponents show out of diamonds.

    **The idea.** When you get the lead, play a club. Partner trumps it with their last spade, which would otherwise fall under West's ace.
  failure: Remember who failed to follow to clubs, and who to diamonds.
  to_master:
    skill: ruffing
    layouts:
    - swap: 9H JH
    plan: 2C 4D 3C 5C 6D 7D 2S TC 6S JC 9S KS
    traps:
    - trick: 8
      cards: JD
      why: Both opponents are out of diamonds, so West trumps the jack. Then the A♠ draws the spade that
        partner could have used on a club.
