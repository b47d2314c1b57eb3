format: 1
slug: hand-1-02
title: To the rescue
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: you
  bids:
    you: 5
    west: 3
    partner: 0
    east: 4
  hands:
    you: KS QS 8S 7S 5H KC 7C 5C 4C AD TD 9D 3D
    west: 4S 2S AH KH QH TH 8H 4H AC QC 3C 2C 5D
    partner: JS 5S 9H 7H 3H 9C 8C QD JD 8D 7D 4D 2D
    east: AS TS 9S 6S 3S JH 6H 2H JC TC 6C KD 6D
  played: 2C 8C 6C
  goal: cover, make
  success: |-
    **Count.** Partner's 8♣ is winning the first trick, and you play last. Only one of your clubs beats it.

    **The idea.** Overtake with the K♣, which also starts you on your own five. Then lead high diamonds for partner to play under, and trump hearts once your only one has gone.
  failure: Before each card, look at who is winning. It must never be partner.
  to_master:
    skill: covering-following
    layouts:
    - swap: 8D 6D 2S KD
    - swap: 8D TH QC QD
    - swap: JS KH 2S 7H
    plan: KC AD TD 5H 9D 7S KS 4C 8S 7C QS 5C 3D
    traps:
    - cards: 7C 5C 4C
      why: Partner's 8♣ was winning, and nobody was left to play but you. The Nil went at the first trick.
