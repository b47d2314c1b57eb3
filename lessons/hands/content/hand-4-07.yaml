format: 1
slug: hand-4-07
title: West's Nil
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: West bid Nil. Make them win a trick.
  dealer: west
  bids:
    you: 5
    west: 0
    partner: 5
    east: 3
  hands:
    you: AS TS 5S 4S 3S 2H AC JC 9C 8C 6C TD 9D
    west: JH TH 9H 7H QC 4C 3C 2C KD JD 8D 6D 2D
    partner: KS QS JS 9S 7S KH QH 6H 3H 7C 5C 5D 3D
    east: 8S 6S 2S AH 8H 5H 4H KC TC AD QD 7D 4D
  played: 3H AH
  goal: break-nil
  success: |-
    **Count.** West plays right after you, and is following to hearts with high ones. You are out of hearts after the first trick.

    **The idea.** Don't trump hearts: throw clubs. At trick 6 West has to use the 7♥ to get under. At trick 7 partner leads the 6♥, and West has nothing lower.
  failure: Trumping a trick can be a gift to the Nil bidder.
  to_master:
    skill: breaking-a-nil
    layouts:
    - swap: 7D 7H 8S JS
    - swap: 7H 4D 6S JS
    plan: 2H TD JC 9D 9C AC 8C
    traps:
    - trick: 6
      cards: 5S 4S 3S
      why: Once you have trumped, West can throw any heart safely, and keeps the 7♥ for later.
    - trick: 7
      cards: 5S 4S 3S
      why: West had no heart below partner's 6♥. Your spade took the trick that West was about to win.
