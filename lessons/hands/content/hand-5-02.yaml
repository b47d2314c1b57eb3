format: 1
slug: hand-5-02
title: Six spades, three hearts
course: hands-to-master-5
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
    you: QS TS 9S 5S 3S 2S JH 9H 8H 8C 4C 4D 3D
    west: 6S 4H 3H AC JC 3C 2C AD KD 9D 6D 5D 2D
    partner: KS JS 8S 7S KH TH 6H 5H 2H QC TC 5C JD
    east: AS 4S AH QH 7H KC 9C 7C 6C QD TD 8D 7D
  played: AC 5C 6C
  goal: make
  success: |-
    **Count.** Your small spades will be winners once the others are drawn, so trumping with one gains nothing. Your real losers are hearts.

    **The idea.** At trick 6, throw a heart and leave the club to partner. After the K♥ you are out of hearts. Trump the next one with the 9♠, as hearts are running out and West plays after you.
  failure: Your long spades will win in the end. What else could you do with this trick?
  to_master:
    skill: over-ruffs
    layouts:
    - swap: KS AS TD 9D
    - swap: KS AS QD 9D
    plan: 4C 3D 4D 8H 8C 9H JH 9S 2S 3S QS 5S TS
    traps:
    - trick: 6
      cards: 2S 5S
      why: Partner's Q♣ would have won this trick. Your spade was a winner anyway, and you still have
        a heart to lose.
    - trick: 8
      cards: 2S 5S
      why: West is out of hearts too, and over-trumps with the 6♠.
