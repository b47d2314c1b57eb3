format: 1
slug: hand-1-06
title: Nine to find
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 4. Find a way to {contract} tricks.
  dealer: partner
  bids:
    you: 5
    west: 2
    partner: 4
    east: 1
  hands:
    you: AS KS 9S 6S AH JH TH KC JC 8C 4C 2C 4D
    west: JS 8S 7S 7H 5H QC AD KD QD 9D 6D 3D 2D
    partner: QS 5S 4S 3S 2S QH 6H 2H TC 9C 7C 3C 5D
    east: TS KH 9H 8H 4H 3H AC 6C 5C JD TD 8D 7D
  played: AC
  goal: make
  success: |-
    **Count.** West trumps a club at trick 4. So your K♣ isn't a winner while West has a spade.

    **The idea.** When you win the A♥, lead the A♠ and K♠. They draw every spade that the opponents have left, and your side's other winners are safe.
  failure: Notice who has trumped something, and what they could trump next.
  to_master:
    skill: trump-control
    layouts:
    - swap: 8S QH QS JS
    - swap: JS QH 7H 9H
    plan: 2C 4D 4C 8C AH AS KS JH TH 6S JC 9S
    traps:
    - trick: 6
      cards: KC JC
      why: West had already shown out of clubs, and trumps this one with a spade that you could have drawn.
