format: 1
slug: hand-1-03
title: Seven to find
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 2. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 5
    west: 1
    partner: 2
    east: 5
  hands:
    you: QS JS TS 5S 4S JH QC 7C 6C 4C AD 7D 4D
    west: KS 6S QH 9H 7H JC 8C 3C 2C JD TD 9D 6D
    partner: AH KH 8H 6H 4H AC TC 5C QD 8D 5D 3D 2D
    east: AS 9S 8S 7S 3S 2S TH 5H 3H 2H KC 9C KD
  played: 2C AC 9C
  goal: make
  success: |-
    **Count.** All 13 tricks are bid, so your side can't afford to spend two winners on one trick.

    **The idea.** Once the A♥ has gone, partner's K♥ is the highest heart. Let it win trick 3, and throw a small diamond. Your spades will take their own tricks later.
  failure: Before you trump, look at whose card is winning.
  to_master:
    skill: your-partner
    layouts:
    - swap: 3S 5D 6S KD
    - swap: JD QD
    plan: 4C JH 4D 4S QS AD 7D 5S 6C TS QC JS
    traps:
    - trick: 3
      cards: 5S 4S
      why: Partner's K♥ was already winning. Two of your side's winners fell on one trick, and you can't
        spare one.
