format: 1
slug: hand-3-07
title: Two queens
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: you
  bids:
    you: 0
    west: 2
    partner: 4
    east: 4
  hands:
    you: JS 9S 4S QH JH 7H 4H 3H 2H TC 8C QD 2D
    west: 8S 7S KH TH 9H 8H 6C 4C 3C 2C AD 9D 5D
    partner: AS QS 6S 3S KC QC JC 9C JD TD 8D 7D 4D
    east: KS TS 5S 2S AH 6H 5H AC 7C 5C KD 6D 3D
  played: 2C KC 7C
  goal: nil
  success: |-
    **Count.** The Q♥ and J♥ have four lower hearts behind them. The Q♦ has only the 2♦.

    **The idea.** When you run out of clubs at trick 3, throw the Q♦. The 2♦ gets you through one round of diamonds, and on the next you can throw a high heart.
  failure: Compare your suits by their low cards.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 5D 6S AH KH
    - swap: KS AS 5D 8D
    plan: TC 8C QD 2D QH JH 4H 7H 3H 4S 2H 9S JS
    traps:
    - trick: 3
      cards: QH JH
      why: Your hearts were safe already. The first diamond takes your 2♦, and on the second your Q♦ wins.
