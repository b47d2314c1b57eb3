format: 1
slug: hand-3-04
title: One ace to cover with
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: west
  bids:
    you: 3
    west: 2
    partner: 0
    east: 7
  hands:
    you: KS 9S 7S 5S 9H 3H AC 2C JD 9D 7D 4D 2D
    west: JS 8S AH JH 5H JC 9C 7C 5C AD 8D 6D 5D
    partner: KH QH TH 8H 7H 6H 4H 2H KC QC 4C TD 3D
    east: AS QS TS 6S 4S 3S 2S TC 8C 6C 3C KD QD
  played: 2H KD
  goal: cover, make
  success: |-
    **Count.** You have two clubs, the ace and the 2. Only the ace can protect partner.

    **The idea.** At trick 2 partner is already safe under East's 10♣, so play the 2♣. On the next club you play the ace, and partner's king goes under it.
  failure: Is partner in danger on this trick, or on the next?
  to_master:
    skill: covering-following
    layouts:
    - swap: 8H 7C QD 6D
    - swap: 7C 7H 8S QC
    plan: 3H 2C AC JD 5S 9H 2D KS 9D 7S 4D 9S 7D
    traps:
    - trick: 2
      cards: AC
      why: Partner was already safe under the 10♣. On the next club you have only the 2♣, and partner,
        left with the king and queen, has to win.
