format: 1
slug: hand-3-09
title: Room to get under
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: East bid Nil. Make them win a trick.
  dealer: east
  bids:
    you: 1
    west: 6
    partner: 3
    east: 0
  hands:
    you: JS 8S 3S JH TH 4H KC QC 4C 3C KD JD 4D
    west: AS KS TS 7S 5S 4S 5H 2H JC TC 9C AD 2D
    partner: QS 6S AH KH 8H 6H AC 6C 2C 9D 7D 5D 3D
    east: 9S 2S QH 9H 7H 3H 8C 7C 5C QD TD 8D 6D
  goal: break-nil
  success: |-
    **Count.** You play right after East. If East is ever winning with a low diamond, the 4♦ is your only way to stay under.

    **The idea.** West's A♦ wins trick 3 whatever you do, so throw a high diamond on it. When partner later leads the 3♦, East has to play the 6♦, and your 4♦ leaves it there.
  failure: To beat a Nil you need low cards as much as the bidder does.
  to_master:
    skill: breaking-a-nil
    layouts:
    - swap: 5H 6D QH 3D
    - swap: 3H 2C AC 9S
    plan: JH 3C JD QC 4H 4D
    traps:
    - trick: 3
      cards: 4D
      why: Now you hold only the K♦ and J♦. When East is stuck with a low diamond, you have to overtake
        it.
