format: 1
slug: hand-2-08
title: Twice in hearts
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: west
  bids:
    you: 3
    west: 2
    partner: 0
    east: 5
  hands:
    you: 6S 5S 2S JH TH 3H AC JC TC 3C AD KD JD
    west: KS AH 8H 5H QC 8C 4C QD 8D 7D 5D 4D 3D
    partner: TS 8S 7S KH QH 7H 6H KC 7C 6C 5C 2C 2D
    east: AS QS JS 9S 4S 3S 9H 4H 2H 9C TD 9D 6D
  played: 2C 9C
  goal: cover, make
  success: |-
    **Count.** East leads a low heart twice, and both times partner plays last. You hold the J♥, 10♥ and 3♥.

    **The idea.** Play the jack the first time and the 10 the second. Partner's 7♥ and 6♥ go under them. Then lead top diamonds, and partner throws the K♥ and Q♥.
  failure: When partner has yet to play, give them room.
  to_master:
    skill: covering-following
    layouts:
    - swap: QC KC
    - swap: 5H TD 8S 9S
    plan: 3C JH JD AC TH AD KD JC 3H 2S TC 5S 6S
    traps:
    - trick: 2
      cards: 3H
      why: West plays low too, and partner has no heart below the 6♥. They have to win the trick.
    - trick: 5
      cards: 3H
      why: Once wasn't enough. Partner's lowest heart is the 6♥, and nothing on the table is above it.
