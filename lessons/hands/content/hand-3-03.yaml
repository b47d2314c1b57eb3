format: 1
slug: hand-3-03
title: Two discards
course: hands-to-master-3
minutes: 3
steps:
- key: hand
  kind: play
  text: You bid 5 and partner bid 3. Find a way to {contract} tricks.
  dealer: partner
  bids:
    you: 5
    west: 2
    partner: 3
    east: 3
  hands:
    you: KS JS TS 7S 6S 5H AC QC JC QD JD 6D 4D
    west: QS 5S 4S 6H 2H TC 5C 2C AD TD 8D 7D 5D
    partner: 3S AH KH QH 4H 3H KC 9C 6C 4C KD 9D 2D
    east: AS 9S 8S 2S JH TH 9H 8H 7H 8C 7C 3C 3D
  played: 3D
  goal: make
  success: |-
    **Count.** East trumps a diamond at trick 2, so your Q♦ and J♦ would be trumped too. Your clubs are the A♣, Q♣ and J♣, and only the king is missing.

    **The idea.** Throw both diamonds on partner's hearts, and keep all three clubs. You then trump a diamond, drive out the A♠, and win three club tricks.
  failure: Keep the cards that can still win a trick, whatever their size.
  to_master:
    skill: the-last-discards
    layouts:
    - swap: TC 8C 9C 2C
    - swap: 8C TC 9C 5C
    plan: 4D 6D 5H JD QD 6S 7S TS AC KS QC JC JS
    traps:
    - trick: 5
      cards: QC JC
      why: That club would have won a trick. The Q♦ that you kept never does, as East is out of diamonds.
