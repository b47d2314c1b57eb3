format: 1
slug: jokers-and-deuces
title: Jokers and deuces
course: real-table
summary: Many tables put jokers and twos above the ace of spades. Learn the three common orders.
recap: |
  - Jokers are the top two **spades**: Big, Little, then the ace.
  - Some tables lift the 2♠ above the ace, and some the 2♦ above that. A lifted 2♦ is a spade, not a diamond.
minutes: 6
rules: jjdd
steps:
  - key: two-jokers
    kind: explain
    title: Joker, Joker, Ace
    rules: jja
    text: |
      At many family tables the two jokers are in the deck. They count as **spades**, and they are the highest two.

      To keep 52 cards, the 2♥ and 2♦ are taken out.
    show:
      - cards: BJ LJ AS KS QS
        caption: Big Joker, Little Joker, then the ace and on down

  - key: ace-is-third
    kind: ask
    rules: jja
    text: West leads the A♠, expecting it to win. Pick the card that does.
    show:
      - trick: AS LJ BJ 4S
    compute: winner
    help: Both jokers beat the ace, and one of them beats the other.
    right: The Big Joker beats every card in the deck. Here the A♠ is only the third-best trump.
    wrong:
      AS: Without jokers it would. With them, two cards are higher.
      LJ: The Little Joker beats the ace, but one card beats the Little Joker.
    otherwise: That is the lowest spade on the table.

  - key: joker-follows
    kind: play
    teaches: rule
    rules: jja
    text: Spades are led, and you don't see a ♠ in your hand. You would love to save that joker. Your play.
    taken: {you: 2, west: 2, partner: 2, east: 2}
    hands: {you: LJ 9H 4H 7C 5D}
    played: BJ 6S 9S
    help: What suit is a joker?
    accept: legal
    right: It hurts, but a joker is a spade in every way, so it has to follow a spade lead.
    wrong:
      9H 4H 7C 5D: You do hold a spade. The Little Joker is one, and you must follow suit with it.

  - key: the-deuces
    kind: explain
    title: Then come the deuces
    text: |
      A **deuce** is a two. Many tables lift the 2♠ above the ace, and some lift the 2♦ above that.

      A lifted 2♦ **stops being a diamond**. It is a spade, so keep it with your spades.
    show:
      - cards: BJ LJ 2S AS
        caption: Joker, Joker, Deuce, Ace
      - cards: BJ LJ 2D 2S AS
        caption: Joker, Joker, Deuce, Deuce

  - key: find-the-trumps
    kind: ask
    text: The game is Joker, Joker, Deuce, Deuce, and you have just picked up these cards. Pick **every** trump.
    cards: 9D 2D KH 2S AD LJ 5C 8S
    compute: trumps
    help: Jokers, anything with a ♠ on it, and one red card.
    right: Four trumps, and three of them beat the A♠.
    wrong:
      2D: Don't let the colour fool you. In this game the 2♦ is the third-highest spade.
      LJ: Both jokers are spades.
      9D AD: Only the **two** of diamonds is lifted. The other diamonds are just diamonds.
    otherwise: The trumps are the jokers, the 2♦ and every card with a ♠.

  - key: not-a-diamond
    kind: play
    teaches: rule
    title: The classic slip
    text: West leads the A♦. You can't beat it with a diamond, so get rid of your lowest one.
    hands: {you: 2D QS 7S 4S KH 8H 5H JC 9C 6C JD 9D 6D}
    played: AD 4D 8D
    help: Look at where the 2♦ sits in your hand.
    accept: lowest
    right: The 6♦ is your lowest diamond. The 2♦ isn't a diamond at all.
    wrong:
      2D: In this game the 2♦ is a **spade**. You still hold real diamonds, so at a table this would be a renege, and a waste of your best trump.
      JD 9D: That follows suit, but you have a lower diamond.

  - key: which-deck
    kind: ask
    title: A different table
    rules: jjd
    text: Next door they play Joker, Joker, **Deuce, Ace**. Clubs are led, and three players trump. Pick the winner.
    show:
      - trick: KC AS 2S KS
    compute: winner
    help: The name of the game gives the order of the top trumps.
    right: Here the 2♠ beats the ace. At a Joker, Joker, Ace table it would be the lowest spade, so always ask.
    wrong:
      AS: The ace would win at a Joker, Joker, Ace table. Say this game's name again. What comes before "Ace"?
    otherwise: The highest trump wins. The order is Big Joker, Little Joker, 2♠, A♠, K♠.

  - key: use-them
    kind: play
    title: On your own
    text: Back to Joker, Joker, Deuce, Deuce. Both jokers have been played. Your side needs {needed} of the last four tricks.
    bids: {you: 4, west: 3, partner: 2, east: 3}
    taken: {you: 1, west: 3, partner: 2, east: 3}
    hands: {you: 2D 2S 5S 6H, east: AS}
    gone: BJ LJ
    played: KC 7C AC
    goal: make
    success: Made it. With the jokers gone, nothing could beat your deuces, not even the A♠.
    failure: Your 2♦ and 2♠ are the top trumps, so they win whenever you play them. Use the 5♠ for the first trick.
