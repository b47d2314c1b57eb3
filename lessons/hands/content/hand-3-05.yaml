format: 1
slug: hand-3-05
title: Without the top two
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 6 and partner bid 2. Find a way to {contract} tricks.
  dealer: partner
  bids:
    you: 6
    west: 2
    partner: 2
    east: 3
  hands:
    you: QS 9S 6S 5S 4S 3S 8H 3H KC JC TC 3C AD
    west: KS 7S 6H 9C 8C 7C 6C 5C 4C QD JD 7D 4D
    partner: JS 8S 2S KH TH 4H 2H QC 2C KD 9D 8D 6D
    east: AS TS AH QH JH 9H 7H 5H AC TD 5D 3D 2D
  played: AH
  goal: make
  success: |-
    **Count.** You have six spades, and the K♣, J♣ and 10♣. The A♠ and K♠ will win tricks whatever you do. The small spades are the ones to stop.

    **The idea.** Lead a spade each time you are in, and let the king and ace win. East's 10♠ falls under the king, and after the ace neither opponent can trump your clubs.
  failure: You can draw spades without holding the highest ones.
  to_master:
    skill: trump-control
    layouts:
    - swap: 9C TD TS 8D
    - swap: 9D TS 5C QC
    plan: 3H 3C 8H AD 9S 3S 6S TC JC 4S QS KC 5S
    traps:
    - trick: 5
      cards: KC
      why: East has no more clubs, and trumps with the 10♠. A spade lead would have made that card fall
        under West's king.
