format: 1
slug: hand-3-12
title: A change of plan
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 2. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 4
    west: 2
    partner: 2
    east: 3
  hands:
    you: KS 9S AH KH QH 7H AC QC 5C QD JD 7D 5D
    west: TS 7S 3S 2S 9H 6H 5H 3H 2H 8C 7C KD 9D
    partner: QS 6S 5S JH TH 8H 4H JC TC 9C AD TD 6D
    east: AS JS 8S 4S KC 6C 4C 3C 2C 8D 4D 3D 2D
  played: AD 2D
  goal: make
  success: |-
    **Count.** East has no hearts, and trumps them three times. You need other tricks, and the Q♣ is the best hope.

    **The idea.** When partner leads a club and East plays low, play the Q♣. It wins if East has the king, and the ace is still a trick afterwards.
  failure: If your hearts can't win, where will the tricks come from?
  to_master:
    skill: the-finesse
    layouts:
    - swap: QS AS
    - swap: QS AS 7C 6C
    plan: 5D 7H 7D QH JD KH QD QC AC 5C AH 9S KS
    traps:
    - trick: 8
      cards: AC
      why: The ace wins, but now East's K♣ is the highest club, and your queen wins nothing.
