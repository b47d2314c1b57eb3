format: 1
slug: hand-5-03
title: A big hand, small spades
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 8 and partner bid 1. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 8
    west: 3
    partner: 1
    east: 1
  hands:
    you: AS 6S 5S 4S 2S AH KH AC QC TC 8C AD KD
    west: KS QS JS 3S TH 9H 7H 6H 4H 9C 3C 2C 5D
    partner: TS 7S QH JH 6C QD JD TD 9D 6D 4D 3D 2D
    east: 9S 8S 8H 5H 3H 2H KC JC 7C 5C 4C 8D 7D
  played: 6C 4C
  goal: make
  success: |-
    **Count.** By trick 8 your side has 6 tricks, and needs 3 more. You hold the A♠, four small spades and one losing club.

    **The idea.** When East trumps partner's diamond, let it go and throw the club. Now you trump a club cheaply, the ace draws a spade from everybody, and your last small spade wins the last trick.
  failure: What else could your one high spade do?
  to_master:
    skill: over-ruffs
    layouts:
    - swap: 7H 8H 9S JS
    - swap: TS 9S JS 7C
    plan: QC AH AC AD KH KD 8C TC 2S AS 4S 5S 6S
    traps:
    - trick: 8
      cards: AS
      why: The ace was always a trick. Used to over-trump, it takes only one of their spades with it,
        and you still have the club to lose.
