format: 1
slug: hand-5-07
title: The missing king
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: west
  bids:
    you: 3
    west: 6
    partner: 0
    east: 2
  hands:
    you: TS 9S 8S 2S AH KH 9H QC JC TC 9C 3C 9D
    west: AS KS QS JS 4S 6H 2H 8C 5C KD TD 8D 4D
    partner: 6S 5S TH 7H 4H KC 6C 2C QD JD 7D 3D 2D
    east: 7S 3S QH JH 8H 5H 3H AC 7C 4C AD 6D 5D
  played: 2C 4C
  goal: cover, make
  success: |-
    **Count.** Two rounds of clubs go by without the K♣. If partner has it, it is now alone, and your J♣ can't cover it.

    **The idea.** Stay off clubs, and lead the 10♠ and 9♠. By the time that you have to lead a club, West has nothing left but spades. West must trump, and partner's king is safe.
  failure: Keep track of the high cards that haven't appeared. One may be partner's.
  to_master:
    skill: covering-leads
    layouts:
    - swap: 4S 6S JS 7S
    - swap: JS 7S
    plan: 3C 9H 9D AH KH QC 2S TS 9S 8S JC 9C TC
    traps:
    - trick: 8
      cards: JC TC 9C
      why: Partner's last club is the king. West throws a diamond, and the king wins.
    - trick: 9
      cards: JC TC 9C
      why: It is still too soon. West has a diamond left to throw, and partner's K♣ wins.
