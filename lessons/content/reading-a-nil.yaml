format: 1
slug: reading-a-nil
title: Reading a Nil hand
course: reading-cards
summary: Find the suit that a Nil bidder is afraid of, and lead it.
recap: |
  - A Nil bidder plays their highest loser, so they probably hold nothing between it and the winning card.
  - Their discards show where they fear. Lead that suit, low.
minutes: 6
steps:
  - key: what-they-throw
    kind: explain
    title: What a Nil gives away
    text: |
      A Nil bidder plays the highest card that still loses, and throws their most dangerous cards first.

      So each card is a clue to the ones that are left.
    show:
      - trick: AD QD 5D 3D
        leader: you
        caption: West, who bid Nil, drops the queen. West probably has no K♦.

  - key: weak-suit
    kind: ask
    text: East bid Nil and has no hearts. On two rounds of hearts, East throws these. Which suit worries East most?
    show:
      - cards: QD JD
    choices: [Hearts, Clubs, Diamonds]
    answer: Diamonds
    help: Which cards would you get rid of first?
    right: East is hurrying to shed diamonds. Lead a low one before the last of them goes.
    wrong:
      Hearts: East has none, so every heart is a chance to throw another dangerous card.
      Clubs: With two free discards, East kept every club. They are probably low.

  - key: under-the-ten
    kind: ask
    text: East, who bid Nil, plays last to this trick and chooses the 4♣. Pick every club that East probably does **not** hold.
    show:
      - trick: TC 3C 5C 4C
        leader: you
    cards: KC QC 9C 7C 2C
    pick: all
    answer: 9C 7C
    help: East would play the highest club that loses to the ten.
    right: With the nine or seven, East would have got rid of it. Any clubs left are lower than the four, or higher than the ten.
    wrong:
      KC QC: East couldn't have played that one without winning, so it may still be there.
      2C: East would play the four before the two, and may well hold both.
    otherwise: Look for the cards between East's four and your ten.

  - key: not-the-void
    kind: play
    text: East bid Nil, and has shown out of hearts. The spades are gone, and the 9♦ and 7♦ are among the cards still out.
    bids: {you: 3, west: 4, partner: 3, east: nil}
    taken: {you: 3, west: 4, partner: 3}
    hands: {you: 3H 2D 9C, east: 9D 7D}
    voids: {east: hearts}
    leader: you
    broken: true
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
    help: Which of your cards can East not get under?
    accept: 2D
    right: Any diamond that East still holds is higher than that.
    wrong:
      3H: East has no hearts, and will thank you for another discard.
      9C: A nine is too high. East may get under it, or West may cover it.
    watch: 3H

  - key: nobody-to-cover
    kind: play
    text: East bid Nil. The spades are gone, West and partner have no clubs, and the 9♣ and 7♣ are still out.
    bids: {you: 3, west: 4, partner: 3, east: nil}
    taken: {you: 3, west: 4, partner: 3}
    hands: {you: 3H 4C 2D, west: KH AD KD, partner: 9H QD 8D, east: 9C 7C 2H}
    voids: {west: clubs, partner: clubs}
    leader: you
    broken: true
    help: Who has those clubs?
    accept: 4C
    right: East holds both, and has to beat your four. West has no way to help.
    wrong:
      3H 2D: West may be able to cover that. In clubs, East can't escape.
    watch: 2D

  - key: keep-the-dagger
    kind: play
    text: West bid Nil. No spades or clubs are left after this trick, and West holds only diamonds. Discard.
    bids: {you: 3, west: nil, partner: 3, east: 4}
    taken: {you: 3, partner: 3, east: 4}
    hands: {you: AH 2D 3H, west: 9D 8D 7D, east: 5C TH 8H}
    voids: {west: hearts clubs, partner: diamonds, east: diamonds}
    played: 5C
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AC KC QC JC TC 9C 8C 7C 6C 4C 3C 2C
    help: You need a card to lead at West, and a way to get the lead.
    accept: 3H
    right: Win the next heart with your ace, and lead the 2♦. West has to take it.
    wrong:
      2D: That was the card to break the Nil with. Nobody else has a diamond to lead.
      AH: Without the ace, you can't get the lead to play your diamond.
    watch: 2D
