format: 1
slug: hand-4-06
title: Two top spades
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: Partner bid Nil. Keep them from winning a trick, and make your own bid of {my_bid}.
  dealer: west
  bids:
    you: 3
    west: 3
    partner: 0
    east: 4
  hands:
    you: AS KS AH QH 9H 8H 7H 4H JC 7C 9D 4D 2D
    west: 8S 7S 6S 2S AC KC QC 6C 5C 4C JD TD 7D
    partner: QS JS 4S TH 5H 2H TC 8C 3C 2C QD 8D 6D
    east: TS 9S 5S 3S KH JH 6H 3H 9C AD KD 5D 3D
  played: 2H 3H
  goal: cover, make
  success: |-
    **Count.** Your A♠ and K♠ are two sure tricks. They are also the only cards that can cover a high spade in partner's hand.

    **The idea.** At trick 6 East trumps, so partner is safe. Don't over-trump: throw a diamond. At the end, your ace and king cover partner's queen and jack, and still count for your bid.
  failure: Your high spades will win tricks whenever you play them. When does partner need them?
  to_master:
    skill: bid-or-nil
    layouts:
    - swap: JS KH TS 8S
    - swap: QD JH 8S 9S
    plan: 7H 7C 9D JC 2D 4D AH 9H 4H 8H AS KS QH
    traps:
    - trick: 6
      cards: AS KS
      why: Partner was already safe on this trick. They hold the Q♠ and J♠, and you now have only one
        spade to cover them with.
