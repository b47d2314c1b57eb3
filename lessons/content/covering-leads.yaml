format: 1
slug: covering-leads
title: "Covering a Nil: leads"
course: nil
summary: Lead high, or lead a suit that partner has run out of.
recap: |
  - Opposite a Nil, lead high, so that partner can drop a dangerous card underneath.
  - A suit that partner is void in is safe, and gives them a discard. Top spades let them shed spades.
minutes: 5
steps:
  - key: an-umbrella
    kind: explain
    title: Hold up an umbrella
    text: |
      When partner bids Nil and you lead, you play first and can't come back to rescue them. Your card is all the shelter they get.

      So lead **high**. Partner is safe, and can drop a dangerous card underneath as well.
    show:
      - trick: AD 5D QD 6D
        leader: you
        caption: Under your ace, partner gets rid of the queen.
      - trick: 3D 5D 8D 6D
        leader: you
        caption: Lead the three, and even an eight is too high.

  - key: from-the-top
    kind: play
    text: Partner bid Nil, and it is your lead. Spades aren't broken, so it has to be a heart.
    bids: {you: 5, west: 3, partner: nil, east: 3}
    taken: {you: 2, west: 2, east: 2}
    hands: {you: AS 8S 5S AH KH 3H 2H, partner: TH 7H, west: 5H, east: 6H}
    leader: you
    broken: false
    help: Which heart can partner be sure of getting under?
    accept: AH KH
    right: Any heart of partner's fits under that, and partner will pick the most dangerous one.
    wrong:
      2H 3H: Partner can't get under that. You would be relying on the opponents to rescue the Nil, and they are trying to sink it.
    watch: 2H

  - key: read-the-card
    kind: ask
    title: Watch what partner drops
    text: A good Nil bidder plays the highest card that is safe. You lead the A♥, and partner plays the 2♥. What does that tell you?
    show:
      - trick: AH 5H 2H 6H
        leader: you
    choices: [Partner has more small hearts, Partner has no hearts left, Partner is keeping a high heart]
    answer: Partner has no hearts left
    help: Every heart was safe under your ace. Why choose the two?
    right: Any higher heart would have gone first, so the two was the only one. Had partner dropped the queen, you would expect more hearts below it.
    otherwise: With any other heart, partner would have played that one under your ace and kept the two.

  - key: into-the-void
    kind: play
    title: When low is better
    text: You have cashed two hearts. Did you see what partner played on the second? Lead again.
    bids: {you: 4, west: 4, partner: nil, east: 3}
    hands: {you: QS 8S 5S AH KH 4H 3H KC 6C 3C 7D 4D 2D}
    leader: you
    played: AH 5H 2H 6H / KH 8H JC 7H
    help: Partner threw a club on the second heart.
    accept: 3H 4H
    right: Partner has no hearts, so even your smallest is safe. Better still, partner gets to throw away another dangerous card.
    wrong:
      KC: High, but you may need that king to cover a club later. A heart costs you nothing, and lets partner throw away another danger.
      3C 6C: Partner has just thrown the J♣, so clubs may be the worry. There is a suit in which partner can't be caught.
    otherwise: Partner may have to play over that. There is a suit in which partner can't be caught.

  - key: top-spades
    kind: play
    text: You trumped the first trick to save partner's 9♣, so spades are broken. What now?
    bids: {you: 5, west: 3, partner: nil, east: 3}
    hands: {you: AS KS QS JS 3S 2S 5H 4H 3H 2H 4D 3D 2D}
    leader: west
    played: 7C 9C 5C 3S
    help: Partner can't throw spades away on other suits without trumping. How else can they go?
    accept: AS KS QS JS
    right: Spades are the hardest cards for a Nil bidder to lose. Your top ones let partner drop them safely.
    wrong:
      2S: Right suit, wrong end. Partner can't get under that at all.
    otherwise: Your red cards are too small to shelter anyone. Your high cards are all in one suit.
    watch: 2S

  - key: lead-them-home
    kind: play
    title: Lead partner home
    text: The spades are gone. Partner has shown out of clubs, and still has some awkward cards. Choose your leads in a safe order, and keep the Nil alive.
    bids: {you: 5, west: 3, partner: nil, east: 3}
    taken: {you: 3, west: 2, east: 2}
    hands:
      you: AH 2H AC KC 3D 2D
      west: 7C 6C 6H
      partner: QH 4H 3H JD TD
      east: 8C 9C
    voids: {partner: clubs}
    leader: you
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    goal: cover, make
    success: Partner's high cards went on your winners, and your side scores {points}.
    failure: Start with your top clubs, so that partner can throw two dangerous cards, and then the A♥. Leave the small red cards until last.
