format: 1
slug: hand-4-08
title: Where is partner's bid?
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 3. Find a way to {contract} tricks.
  dealer: you
  bids:
    you: 5
    west: 2
    partner: 3
    east: 3
  hands:
    you: AS TS 9S 8S 7S AH JH 7H QC JC 5C TD 7D
    west: KS JS KH 8H 3H 2H KC 7C 3C 2C 6D 5D 3D
    partner: QS 6S 5S 4S 3S 9H 4H TC 9C 8C JD 8D 2D
    east: 2S QH TH 6H 5H AC 6C 4C AD KD QD 9D 4D
  played: 3D 2D QD
  goal: make
  success: |-
    **Count.** Partner bid 3, and wins none of the first four tricks. That points to spades. You are missing the K♠, Q♠ and J♠.

    **The idea.** Lead the 10♠ and keep the ace. West's jack falls to partner's queen, and on the next round your ace catches the king. You lose no spade trick.
  failure: Partner bid 3. Which cards could that be counting on?
  to_master:
    skill: what-a-bid-says
    layouts:
    - swap: TH TC 9C QH
    - swap: 3H 4H 9D KH
    - swap: 9D KH 3H TC
    plan: 7D 5C TD 7S TS AH AS 7H JC JH QC 9S 8S
    traps:
    - trick: 5
      cards: AS
      why: The ace catches only the jack, and West's K♠ is now the highest spade.
