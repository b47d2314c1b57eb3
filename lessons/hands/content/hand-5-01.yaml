format: 1
slug: hand-5-01
title: East's long suit
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 1. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 4
    west: 3
    partner: 1
    east: 5
  hands:
    you: AS TS 6S 5S JH TH 9H AC JD TD 5D 4D 2D
    west: 8S AH KH QH 5H 3H TC 9C 4C AD KD QD 3D
    partner: QS 3S 6H 2H QC JC 8C 7C 6C 9D 8D 7D 6D
    east: KS JS 9S 7S 4S 2S 8H 7H 4H KC 5C 3C 2C
  played: AH 2H 4H
  goal: make
  success: |-
    **Count.** East bid 5, and wins none of the first seven tricks. That means long spades. Your A♠ and 10♠ sit right after them.

    **The idea.** Give up the lead with a diamond, and let East open spades. Play low, and partner's queen wins. Then your 10♠ over-trumps East, and the ace is still to come.
  failure: What can East have for that bid? Think about who should lead that suit.
  to_master:
    skill: exit-cards
    layouts:
    - swap: 9D QD JS 8S
    - swap: QD 8D 8S JS
    plan: 9H 2D TH 4D JH AC JD 5D 5S TS AS
    traps:
    - trick: 7
      cards: AS
      why: Your ace brings down partner's queen. That was one of your side's five tricks.
    - trick: 9
      cards: AS
      why: Partner's last spade is the queen, and it falls under your ace. Played low, this trick was
        partner's.
