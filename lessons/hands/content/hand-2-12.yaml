format: 1
slug: hand-2-12
title: Let them come to you
course: hands-to-master-2
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 3. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 5
    west: 3
    partner: 3
    east: 2
  hands:
    you: AS 8S 7S 6S 2S AH QH 9H TC 7C 4C 9D 6D
    west: KS JS KH JH 5H 3H 2H 9C AD JD 8D 4D 2D
    partner: QS 9S 5S 4S 8H 4H KC 8C 5C 2C QD 7D 5D
    east: TS 3S TH 7H 6H AC QC JC 6C 3C KD TD 3D
  played: AD 5D 3D
  goal: make
  success: |-
    **Count.** You need two tricks from the A♥ and Q♥. If West has the king, that works only when you play after West.

    **The idea.** Leave hearts alone, and lead a spade. At trick 7 West leads a heart, you play last, and the Q♥ is enough. Draw their last spade, then cash the A♥.
  failure: An ace and queen are worth most when somebody else leads the suit.
  to_master:
    skill: the-finesse
    layouts:
    - swap: 8H QC 7H 5H
    - swap: 8H KH 7H 3H
    - swap: 8H 6C TS 9S
    plan: 6D 4C 9D 2S 8S 7C QH AS AH 9H 6S TC 7S
    traps:
    - trick: 5
      cards: QH
      why: When you open hearts, West plays after you, and the king takes your queen. Wait for West to
        lead them.
    - trick: 7
      cards: AH
      why: You played last, so the Q♥ would have won. Now West's king sits over it.
