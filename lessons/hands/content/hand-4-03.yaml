format: 1
slug: hand-4-03
title: High enough
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 6 and partner bid 1. Find a way to {contract} tricks.
  dealer: partner
  bids:
    you: 6
    west: 4
    partner: 1
    east: 2
  hands:
    you: AS QS TS 8S 7S 2S 7H 3H 2H KC JC 7C 7D
    west: KS 6S 5S 4S 3S QH JH 6H 4H AC TC 8C 6D
    partner: 9S 9H 9C 6C 5C 4C 3C 2C KD QD JD TD 4D
    east: JS AH KH TH 8H 5H QC AD 9D 8D 5D 3D 2D
  played: AH
  goal: make
  success: |-
    **Count.** West trumps a diamond at trick 4. By trick 7 the J♠ and 9♠ have gone, so the only spade out above your 7♠ is the king.

    **The idea.** Trump East's diamond with the 7♠. West can win only by spending the K♠, and then all your high spades are winners.
  failure: Count which spades are still out before you choose one to trump with.
  to_master:
    skill: over-ruffs
    layouts:
    - swap: QD 9D
    - swap: 8D QD
    plan: 2H 7D 3H 7H 7C JC 7S KC AS QS TS 8S 2S
    traps:
    - trick: 7
      cards: 2S
      why: West over-trumps with a small spade, and still has the king for another trick.
