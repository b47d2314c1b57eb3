format: 1
slug: hand-5-09
title: Through strength
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 1. Find a way to {contract} tricks.
  dealer: east
  bids:
    you: 5
    west: 4
    partner: 1
    east: 2
  hands:
    you: AS 8S 7S 5S 2S 9H 7H 4H 3H 8C 6C KD 9D
    west: KS QS 9S 3S 6H AC QC 9C 7C JD TD 8D 4D
    partner: JS TS 4S AH JH 8H 5H JC TC 3C QD 7D 6D
    east: 6S KH QH TH 2H KC 5C 4C 2C AD 5D 3D 2D
  goal: make
  success: |-
    **Count.** West bid 4, and has shown only one ace by trick 8. The rest is likely to be spades, and you lead through them.

    **The idea.** Lead the 8♠ and keep the ace. West plays low, and partner's 10♠ wins. A second low spade drives out the queen, and your ace is still there to catch the king.
  failure: West bid 4. Which of those tricks haven't you seen yet?
  to_master:
    skill: what-a-bid-says
    layouts:
    - swap: JC 5C TC 9C
    - swap: 9C TC JC 4C
    plan: 3H 4H 9D 7H 9H 6C KD 8S 8C 2S 7S 5S AS
    traps:
    - trick: 8
      cards: AS
      why: The ace catches only small spades. West's king and queen are then both winners.
