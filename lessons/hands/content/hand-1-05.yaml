format: 1
slug: hand-1-05
title: No clubs at all
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: you
  bids:
    you: 2
    west: 2
    partner: 0
    east: 4
  hands:
    you: JS 6S 3S JH 6H 4H AD KD QD TD 7D 4D 2D
    west: AS TS 9S TH 9H 7H AC TC 8C 4C 2C JD 5D
    partner: 7S 5S 4S KH QH 5H 2H QC 9C 7C 6C 5C 9D
    east: KS QS 8S 2S AH 8H 3H KC JC 3C 8D 6D 3D
  played: 2C 5C 3C
  goal: cover, make
  success: |-
    **Count.** West's 2♣ and East's 3♣ are both under partner's 5♣. You have no clubs, and you play last.

    **The idea.** Trump it with the 3♠. Then lead the A♦ and K♦: partner is safe under those, and they bring in your own bid.
  failure: Even a very low card of partner's can be winning a trick.
  to_master:
    skill: covering-following
    layouts:
    - swap: TH JC
    - swap: 8H TH
    plan: 3S AD KD 7D 4H JH QD 6H 6S TD JS 4D 2D
    traps:
    - cards: 2D
      why: Partner's 5♣ was winning. With no clubs, only a spade could take the trick away.
