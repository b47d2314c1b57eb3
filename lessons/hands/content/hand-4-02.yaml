format: 1
slug: hand-4-02
title: The thirteenth diamond
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 8 tricks to set them.
  dealer: partner
  bids:
    you: 3
    west: 2
    partner: 3
    east: 4
  hands:
    you: QS TS 6S 4S AH QH TH 3H 8C 7C JD 8D 4D
    west: AS 8S 5S 9H 8H 7H 2H AC JC 2C 9D 7D 6D
    partner: 7S KH 6H 5H KC 9C 6C 5C 4C 3C AD KD TD
    east: KS JS 9S 3S 2S JH 4H QC TC QD 5D 3D 2D
  played: 2D
  goal: set
  success: |-
    **Count.** Three full rounds of diamonds are played, so East's Q♦ at trick 5 is the last. Everybody can trump it, and partner plays last.

    **The idea.** Leave the trick to partner, and throw your last club. Partner trumps, and leads a club for you to trump in turn.
  failure: When a suit runs out, partner can trump it too.
  to_master:
    skill: counting
    layouts:
    - swap: 2H 9C 8S JS
    - swap: QC JC 5C 8H
    plan: 4D 8D JD 7C 8C 4S TH 6S AH
    traps:
    - trick: 5
      cards: 4S 6S
      why: West is out of diamonds too, and over-trumps you. Your spade is wasted, and you still have
        a club to lose.
