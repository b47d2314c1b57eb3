format: 1
slug: hand-5-11
title: The last spade
course: hands-to-master-5
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 6 and partner bid 3. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 6
    west: 1
    partner: 3
    east: 3
  hands:
    you: KS QS 9S 7S AH 2H KC JC AD QD 9D 4D 2D
    west: TS 8H 7H 5H 8C 5C 4C 3C 2C KD 8D 5D 3D
    partner: AS 6S 5S 3S KH 9H 6H 3H 6C JD TD 7D 6D
    east: JS 8S 4S 2S QH JH TH 4H AC QC TC 9C 7C
  played: 6C AC
  goal: make
  success: |-
    **Count.** After the K♠ and Q♠, only one spade is out, and West hasn't got it. You still have to lose a trick to the K♦.

    **The idea.** Give up the diamond now, while you hold the 7♠. The opponents can't run their clubs, and your side wins the last three tricks.
  failure: Before you play your last spade, ask what happens when you lose the lead.
  to_master:
    skill: setting-up-a-suit
    layouts:
    - swap: 8C TC 8D TD
    - swap: TC 8C
    - swap: TC 8C 8D JD
    plan: JC AH AD 2H 9S 2D KC KS QS 9D 4D QD 7S
    traps:
    - trick: 10
      cards: 7S
      why: The last spade was partner's. Now your side has none, and when West wins the K♦ the opponents'
        clubs can't be stopped.
