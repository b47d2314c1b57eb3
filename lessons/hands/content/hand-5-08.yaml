format: 1
slug: hand-5-08
title: An ace in the way
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: West bid Nil. Make them win a trick.
  dealer: you
  bids:
    you: 4
    west: 0
    partner: 2
    east: 3
  hands:
    you: AS QS 9S 6S KH TH 7H JC TC QD JD TD 3D
    west: KS 8S 3S JH 9H 5H 2H QC 8C 6C 5C 9D 4D
    partner: JS 7S 5S 4S QH 6H 3H 9C 3C 2C KD 7D 2D
    east: TS 2S AH 8H 4H AC KC 7C 4C AD 8D 6D 5D
  played: 2H 3H AH
  goal: break-nil
  success: |-
    **Count.** By trick 9 no spade has been played. If West has the K♠, your ace is the only card that can save it.

    **The idea.** Get rid of the ace while West still has to follow suit: trump partner's club with it. Now West's king is the highest spade, and must win a trick.
  failure: If the Nil bidder has a high spade, what could it hide under?
  to_master:
    skill: breaking-a-nil
    layouts:
    - swap: TS 5S 8S JS
    - swap: TS 7S 5C 7C
    plan: KH JC QD TC 7H TH JD 3D AS 6S 9S TD QS
    traps:
    - trick: 9
      cards: 6S 9S
      why: You keep the A♠, and sooner or later West's king goes under it.
