format: 1
slug: hand-4-12
title: Not one more
course: hands-to-master-4
minutes: 3
steps:
- key: hand
  kind: play
  text: They bid {their_contract} between them. Take 10 tricks to set them.
  dealer: west
  bids:
    you: 3
    west: 2
    partner: 6
    east: 2
  hands:
    you: AS 7S 3S AH TH 3H AC QC 6C 5C JD 6D 4D
    west: TS 9S 4S KH 4H JC 7C 4C 3C 2C KD 9D 3D
    partner: KS QS JS 8S 6S 2S 8H TC 8C QD TD 8D 7D
    east: 5S QH JH 9H 7H 6H 5H 2H KC 9C AD 5D 2D
  played: 8H 2H
  goal: set
  success: |-
    **Count.** They have three tricks by trick 4, and one more makes their bid. Partner's Q♦ at trick 6 is the last diamond, so West can trump it too.

    **The idea.** East trumps with the 5♠. Over-trump with the ace, the only card that is sure to win. Partner bid 6, so trust them for the spades to draw the rest.
  failure: Count their tricks, and count the diamonds.
  to_master:
    skill: over-ruffs
    layouts:
    - swap: TC JC
    - swap: JC 9C TC 7C
    plan: TH 3H 4D JD 6D AS 7S 3S 5C AC AH 6C QC
    traps:
    - trick: 6
      cards: 7S
      why: The 7♠ beats East, but West over-trumps with the 9♠. That is their fourth trick.
