format: 1
slug: hand-2-11
title: East's Nil
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: East bid Nil. Make them win a trick.
  dealer: you
  bids:
    you: 5
    west: 2
    partner: 3
    east: 0
  hands:
    you: KS JS 8S 5S AH KH 8H 6H KC 9C 2C KD 6D
    west: QS 6S 3S 2S TH 5H 3H 2H QC 6C 3C TD 5D
    partner: AS TS 9S 7S JH 9H AC JC 7C 4C QD JD 3D
    east: 4S QH 7H 4H TC 8C 5C AD 9D 8D 7D 4D 2D
  played: QC JC TC
  goal: break-nil
  success: |-
    **Count.** East needs high cards of yours to hide under. Once your K♥ has gone, only your A♥ is above the Q♥.

    **The idea.** Keep the ace, and lead low hearts. The 6♥ takes away East's last small heart. Later the 8♥ leaves East's queen to win the trick.
  failure: A Nil bidder loves it when you lead an ace.
  to_master:
    skill: breaking-a-nil
    layouts:
    - swap: TD 2D
    - swap: 2D TD 4S AC
    plan: KC 2C KH 6H KD 6D 9C 8H
    traps:
    - trick: 4
      cards: AH
      why: East throws the Q♥ under your ace, and has nothing more to fear in hearts.
    - trick: 8
      cards: AH
      why: East's last heart was the queen, and your ace was the only heart that could save it.
