format: 1
slug: hand-4-05
title: Three spades at Nil
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: west
  bids:
    you: 0
    west: 5
    partner: 3
    east: 3
  hands:
    you: JS 7S 2S JH 7H 4H 3H TC 7C 5C 4C 9D 7D
    west: KS QS TS 6S 3S AH TH 5H KC JD TD 8D 4D
    partner: 8S KH QH 9H 2H JC 9C 8C 6C AD KD QD 3D
    east: AS 9S 5S 4S 8H 6H AC QC 3C 2C 6D 5D 2D
  played: AD 6D
  goal: nil
  success: |-
    **Count.** Your J♠ and 7♠ each need a higher spade to hide under. The 2♠ is what buys them time.

    **The idea.** When East trumps with the 4♠ at trick 6, only the 2♠ would go under it. Keep it, and throw something else. Later the 7♠ goes under partner's 8♠, the 2♠ under the 10♠ and the jack under the ace.
  failure: A chance to get rid of a spade is welcome only if it is the right spade.
  to_master:
    skill: playing-nil
    layouts:
    - swap: AC 6S
    - swap: AS KS AC 6S
    plan: 9D JH 7H 7D TC 4H 4C 3H 7S 7C 2S JS 5C
    traps:
    - trick: 6
      cards: 2S
      why: That was the only spade you didn't need to lose. With the J♠ and 7♠ left, a spade lead comes
        that you can't get under.
