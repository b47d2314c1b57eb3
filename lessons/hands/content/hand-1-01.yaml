format: 1
slug: hand-1-01
title: Under the king
course: hands-to-master-1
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
    east: 3
  hands:
    you: 2S AH QH 4H 3H 7C 6C 3C 2C KD 8D 6D 5D
    west: TS 8S 7S 6S 9H 8H 5H 2H QC 4C AD 9D 7D
    partner: KS QS 9S 4S KH JH 7H KC JC 8C 5C 4D 3D
    east: AS JS 5S 3S TH 6H AC TC 9C QD JD TD 2D
  played: 2H KH TH
  goal: nil
  success: |-
    **Count.** Your danger is hearts: the A♥ and Q♥, with only the 4♥ and 3♥ to guard them.

    **The idea.** Partner's K♥ is winning the first trick, so the Q♥ goes under it for nothing. That keeps both low hearts for the next two rounds. Partner trumps the fourth, and your A♥ is safe.
  failure: When a high card is winning, ask which of yours can go under it.
  to_master:
    skill: playing-nil
    layouts:
    - swap: AC KC JC 5H
    - swap: AC KC
    plan: QH 7C 4H 6C 6D 3H AH 3C 8D 2S 2C KD 5D
    traps:
    - cards: 4H 3H
      why: A low heart was the easy card, but now only one guards your A♥ and Q♥. On the third round of
        hearts you have to play one of them, and it wins.
