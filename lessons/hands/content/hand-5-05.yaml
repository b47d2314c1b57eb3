format: 1
slug: hand-5-05
title: Danger in two suits
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: east
  bids:
    you: 0
    west: 3
    partner: 2
    east: 4
  hands:
    you: 5S 2S QH TH 9H 5H 3H 2H AC TC 3C 5D 2D
    west: KS TS 6S 4S 6H KC QC 9C 6C QD JD 8D 3D
    partner: AS 9S 8S JH 8H 4H JC 7C 5C 2C KD TD 4D
    east: QS JS 7S 3S AH KH 7H 8C 4C AD 9D 7D 6D
  goal: nil
  success: |-
    **Count.** In clubs you hold the A♣, 10♣ and 3♣: two dangers, and one guard. Your diamonds are short, so you may soon be able to throw one.

    **The idea.** Lead the 5♦. When East leads a low club, risk the 10♣: the king, queen and jack are out, with West and partner still to play. Throw the ace on a diamond, and the 3♣ is left for the next club.
  failure: Sometimes the safe card now is the losing card later.
  to_master:
    skill: playing-nil
    layouts:
    - swap: 2C KC
    - swap: 5C JD AH KC
    plan: 5D TC 2D TH QH AC 3C 9H 5S 2S 5H 3H 2H
    traps:
    - cards: 2H
      why: The 2♥ is safe, but it does nothing for your clubs. A diamond lead starts to make the void
        that your A♣ needs.
    - trick: 2
      cards: 3C
      why: That leaves the A♣ and 10♣ with no guard. You can't lose both before clubs are led again.
