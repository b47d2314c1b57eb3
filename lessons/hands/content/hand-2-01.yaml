format: 1
slug: hand-2-01
title: A bad start
course: hands-to-master-2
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
    you: AS KS QS 8S 6S 4S AH 9H 2H 8C 6C 4C 9D
    west: 9S 5S KH 8H 6H 5H AC KC JC AD 7D 6D 3D
    partner: 2S JH TH 4H 3H TC 9C 7C 3C 2C KD QD 8D
    east: JS TS 7S 3S QH 7H QC 5C JD TD 5D 4D 2D
  played: 2D
  goal: make
  success: |-
    **Count.** The opponents take the first four tricks, so you can lose only one more. You still have two small hearts, and you may lose a spade.

    **The idea.** At trick 5 partner's Q♦ is winning and you play last, so throw a heart. Partner's K♦ takes care of the other. Now you can afford the one spade that East wins.
  failure: Count your losers. Could one of them go on a trick that partner wins?
  to_master:
    skill: a-plan
    layouts:
    - swap: TH QH 3S 2S
    - swap: TH QH 9S JS
    plan: 9D 4C 6C 8C 2H 9H AH AS KS QS 4S 6S 8S
    traps:
    - trick: 5
      cards: 4S
      why: Partner's Q♦ was winning. Your spade would have won a trick anyway, and you missed the chance
        to throw two losing hearts.
