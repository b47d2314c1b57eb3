format: 1
slug: hand-1-09
title: Six to find
course: hands-to-master-1
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 4 and partner bid 2. Find a way to {contract} tricks.
  dealer: west
  bids:
    you: 4
    west: 3
    partner: 2
    east: 3
  hands:
    you: AS KS 2S JH TH 9H 4H 3H AC 6C QD JD TD
    west: TS 9S 7S 4S 3S 5H QC JC TC 7C 4C 5D 3D
    partner: JS 5S KH QH 2H KC 9C 5C 3C KD 6D 4D 2D
    east: QS 8S 6S AH 8H 7H 6H 8C 2C AD 9D 8D 7D
  played: KH AH
  goal: make
  success: |-
    **Count.** Your side needs 6, and the A♣ has to be one of them.

    **The idea.** At trick 6 partner's K♣ beats West's queen, and you play last. Play the 6♣. Your ace wins the next club, so the suit brings two tricks.
  failure: A high card is worth a trick only if it wins one that partner wasn't winning.
  to_master:
    skill: your-partner
    layouts:
    - swap: 9S JS
    - swap: 6S JS 9C 7C
    plan: 3H TD 4H JD QD 6C AC JH 2S TH KS 9H AS
    traps:
    - trick: 6
      cards: AC
      why: Partner's K♣ had already won the trick. Your ace and partner's king took one trick between
        them, and they were worth two.
