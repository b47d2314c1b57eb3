format: 1
slug: hand-3-08
title: The thirteenth club
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 4. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 5
    west: 2
    partner: 4
    east: 2
  hands:
    you: AS KS QS JS 5S TH 5H 2H QC TC 3C 4D 2D
    west: TS 6S KH QH 4H 6C 4C 2C AD 9D 8D 7D 6D
    partner: 9S 8S 7S 4S 2S 6H AC 8C 7C 5C QD JD 3D
    east: 3S AH JH 9H 8H 7H 3H KC JC 9C KD TD 5D
  played: AC 9C
  goal: make
  success: |-
    **Count.** Three full rounds of clubs are played. So when partner leads the 7♣, it is the last, and everybody else can trump.

    **The idea.** East trumps with the 3♠. Over-trump with the J♠, which West can't beat. The A♠, K♠ and Q♠ are still there to draw what is left.
  failure: Count the clubs. How many players can trump the next one?
  to_master:
    skill: over-ruffs
    layouts:
    - swap: TS KD 8D TD
    - swap: TD 9D KD 6S
    plan: 3C 2H TC TH QC 5H JS AS KS QS 2D 4D
    traps:
    - trick: 7
      cards: 5S
      why: The 5♠ beats East's 3♠, but West is out of clubs too, and wins with the 6♠.
