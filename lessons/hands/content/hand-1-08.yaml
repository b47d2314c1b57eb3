format: 1
slug: hand-1-08
title: Two to hide
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: east
  bids:
    you: 0
    west: 10
    partner: 2
    east: 1
  hands:
    you: JH 3H 2H QC JC 4C QD TD 9D 6D 4D 3D 2D
    west: AS KS QS 9S 6S 4S AH KH 9H 8H 9C AD KD
    partner: JS 8S 2S QH 5H AC KC TC 7C 5C 3C 2C 7D
    east: TS 7S 5S 3S TH 7H 6H 4H 8C 6C JD 8D 5D
  goal: nil
  success: |-
    **Count.** In clubs you have the Q♣ and J♣ to lose, and only the 4♣ to guard them.

    **The idea.** Partner leads the A♣ and then the K♣. Put the queen under one and the jack under the other. The 4♣ is still there for the third round.
  failure: Play the highest card that still loses.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 3C JD TS 4S
    - swap: 2S 9H QS JS
    plan: 6D JH QC JC 3H 2H 4C QD TD 9D 4D 3D 2D
    traps:
    - trick: 3
      cards: 4C
      why: That leaves the Q♣ and J♣, with only the king to hide under. The other one wins the third round
        of clubs.
    - trick: 4
      cards: 4C
      why: That leaves your J♣ alone, and it is the highest club left.
