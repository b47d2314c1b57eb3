format: 1
slug: hand-3-01
title: West is waiting
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 7 and partner bid 1. Find a way to {contract} tricks.
  dealer: partner
  bids:
    you: 7
    west: 3
    partner: 1
    east: 2
  hands:
    you: AS QS JS TS 8S 4S KH QH JH 5C 2C JD 6D
    west: 9S 6S 5S 3S 9H 8H 6H AC KC 9C 7C 3C KD
    partner: KS 2S 7H 5H 4H 3H QC JC 6C 8D 7D 4D 2D
    east: 7S AH TH 2H TC 8C 4C AD QD TD 9D 5D 3D
  played: AH
  goal: make
  success: |-
    **Count.** West shows out of diamonds at trick 3, and plays right after you. With the A♠, Q♠, J♠ and 10♠, you can spare a high one.

    **The idea.** Trump the next diamond with the 10♠, which only the king can beat. Your small spades aren't wasted: they are winners once West's have been drawn.
  failure: When you trump, think about who plays after you.
  to_master:
    skill: over-ruffs
    layouts:
    - swap: 9H QC KC 8C
    - swap: QC 8H
    - swap: JC 8H 4C QC
    plan: JH 6D JD TS 8S 2C 5C QH KH AS QS JS 4S
    traps:
    - trick: 4
      cards: 4S 8S
      why: West was out of diamonds too, and over-trumps with a spade that would otherwise have fallen
        under your high ones.
