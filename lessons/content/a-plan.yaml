format: 1
slug: a-plan
title: A plan at trick one
course: planning
summary: Before your first card, count your tricks and name the danger.
recap: |
  - Before the first card, ask: How many tricks do we need, and which are mine? How many has nobody bid? Is the danger a set, a Nil or bags?
minutes: 6
steps:
  - key: three-questions
    kind: explain
    title: Three questions
    text: |
      Before you play a card, ask:

      1. How many tricks does my side **need**, and which are mine?
      2. How many has **nobody** bid?
      3. What is the biggest **danger**: a set, a Nil or bags?
    show:
      - hand: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D
        mark: AS KH AC
        caption: You will hold this hand at four different tables.

  - key: winners
    kind: ask
    text: Pick the cards that no other card of their suit can beat.
    table:
      bids: {you: 3, west: 4, partner: 3, east: 3}
      hands: {you: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D}
      leader: you
    compute: masters
    help: The king isn't one yet.
    right: Two tricks to rely on. The K♥ is a third, once the ace has gone.
    wrong:
      KH: The A♥ is still out. Your king is a hope until it has been played.
    otherwise: Look for the aces.

  - key: every-trick
    kind: play
    title: A tight table
    text: The table has bid {total_bid}, so there is no trick to spare. Partner led, and East plays the ace.
    bids: {you: 3, west: 4, partner: 3, east: 3}
    hands: {you: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D}
    played: 5H AH
    help: The danger is being set. Which cards did you count?
    accept: 3H
    right: Now your king is the top heart, and it is one of your three tricks.
    wrong:
      KH: That was your third trick, and this table has no spare ones.
    watch: KH

  - key: spare-tricks
    kind: play
    title: A roomy table
    text: The same cards and the same trick. But only {total_bid} were bid. Your bid wins the game, unless you add two to your {bags} bags.
    bids: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D}
    played: 5H AH
    bags: {us: 8}
    scores: {us: 468, them: 440}
    help: "{spare_tricks} tricks are unclaimed. What is the danger now?"
    accept: KH
    right: Your bid is safe without the king. Here is a free chance to lose it.
    wrong:
      3H: You keep a winner that you don't need, and it will probably be a bag.

  - key: their-nil
    kind: play
    text: The same cards again. This time East has bid Nil, and you play last.
    bids: {you: 3, west: 4, partner: 3, east: nil}
    hands: {you: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D}
    played: 6H 4H TH
    help: Who is winning, and what did they bid?
    accept: 3H
    right: Their Nil fails at the first trick. You still have twelve in which to make your bid.
    wrong:
      KH: That takes a trick that you had counted, and rescues a Nil worth far more.
    watch: KH

  - key: our-nil
    kind: play
    text: And once more, with partner bidding Nil.
    bids: {you: 3, west: 4, partner: nil, east: 4}
    hands: {you: AS 8S 4S KH 3H AC 9C 5C 3C 8D 6D 4D 2D}
    played: 6H 9H 7H
    help: Name the danger first.
    accept: KH
    right: Partner's Nil comes before everything. Four tables, one hand, and the bids chose the card each time.
    wrong:
      3H: That leaves partner's nine winning, and the Nil is gone at once.
    watch: 3H
