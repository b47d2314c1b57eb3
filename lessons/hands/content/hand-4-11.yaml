format: 1
slug: hand-4-11
title: One low heart
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid Nil. Lose all 13 tricks.
  dealer: east
  bids:
    you: 0
    west: 6
    partner: 1
    east: 4
  hands:
    you: 3S AH JH TH 9H 2H JC 9C 6C 5C 2C 5D 4D
    west: AS KS 9S 8S 5S QH KC 8C 4C AD JD 8D 2D
    partner: QS TS 8H 5H 4H 3H TC 3C KD QD 9D 6D 3D
    east: JS 7S 6S 4S 2S KH 7H 6H AC QC 7C TD 7D
  goal: nil
  success: |-
    **Count.** Your hearts are the A♥, J♥, 10♥ and 9♥, with only the 2♥ below them. That 2 has to be kept for the moment when nothing else will do.

    **The idea.** Lead a diamond. When East leads a heart, play the jack: the king and queen are out, with West and partner still to play. Use the 2♥ on the second round, and throw the ace on a diamond.
  failure: Find the suit that could sink you, and the one card that protects it.
  to_master:
    skill: playing-nil
    layouts:
    - swap: KD KC 2D 3C
    - swap: QH 6H JS AD
    plan: 5D JH 9C 4D JC 2H AH TH 9H 3S 6C 5C 2C
    traps:
    - cards: 2H
      why: That was your only low heart. The next time hearts are led, you have nothing below the 9♥.
    - trick: 2
      cards: 2H
      why: The 2♥ is safe now, but so was the jack, very likely. On the next heart you have nothing below
        the 9♥, and fewer cards are out to beat it.
