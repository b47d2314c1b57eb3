format: 1
slug: hand-4-01
title: Out of hearts together
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 1. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 5
    west: 5
    partner: 1
    east: 2
  hands:
    you: AS KS JS 7S 5S 8H 8C 7C 4C KD 7D 4D 3D
    west: 9S 8S 6S 4S 3S AC QC 9C 5C AD JD 9D 8D
    partner: QS KH JH TH 7H 6H 5H 2H JC 6C 2C QD 6D
    east: TS 2S AH QH 9H 4H 3H KC TC 3C TD 5D 2D
  played: AC 2C 3C
  goal: make
  success: |-
    **Count.** West shows out of hearts at trick 5, and plays after you. You also have a small club that is sure to lose.

    **The idea.** On the next heart, throw that club. West trumps, but you were losing a trick anyway. Now you are out of clubs, and can trump one in last seat, where nobody can beat you.
  failure: Being able to trump doesn't mean that you should.
  to_master:
    skill: over-ruffs
    layouts:
    - swap: JC 4H QS TS
    - swap: JC 9H
    plan: 4C 3D 4D 7C 8H 8C 5S AS KS JS KD
    traps:
    - trick: 6
      cards: 5S 7S
      why: West over-trumps. You have lost a spade, and you still have the club to lose.
