format: 1
slug: close-nils
title: Close Nils
course: strong-bidding
summary: Judge a doubtful Nil by your seat, and by what partner has bid.
recap: |
  - A doubtful Nil depends on partner. A high bid promises cover, and a low one doesn't.
  - A very good Nil is right in any seat, and no partner can save a very bad one.
minutes: 6
steps:
  - key: who-covers
    kind: explain
    title: Who will cover?
    text: |
      A doubtful Nil has a high card or two that partner must cover. So its price depends on **partner's** hand.

      A high bid from partner promises the cards to do it. A low one doesn't, and before partner has bid you can't tell.
    show:
      - hand: QS 4S KH 8H 2H JC 7C 5C 3C TD 6D 4D 2D
        mark: QS KH
        caption: Two dangers. You will bid this hand at two tables.

  - key: who-saves-the-queen
    kind: ask
    text: You bid Nil with only these spades, and the queen has to be played some time. Who can be relied on to beat her?
    show:
      - cards: QS 4S
    choices: [Partner with the ace or king, An opponent with the ace or king]
    answer: Partner with the ace or king
    help: Who wants your Nil to succeed?
    right: The opponents will duck if they can. So you want the top spades in partner's hand.
    wrong:
      An opponent with the ace or king: They may have to, but they will play low whenever they can.

  - key: strong-partner
    kind: play
    text: You bid last, and partner has bid 6.
    bids: {west: 3, partner: 6, east: 3}
    hands: {you: QS 4S KH 8H 2H JC 7C 5C 3C TD 6D 4D 2D}
    dealer: you
    help: What does it take to bid 6?
    accept: nil
    right: Six tricks usually means top spades, and those will cover your queen.
    wrong:
      1 2: Safe, but small. With a partner this strong, the Nil is worth far more.
    otherwise: Your hand has no sure trick, and partner has plenty of cover.

  - key: weak-partner
    kind: play
    text: The same cards, but partner has bid only 1.
    bids: {west: 3, partner: 1, east: 4}
    hands: {you: QS 4S KH 8H 2H JC 7C 5C 3C TD 6D 4D 2D}
    dealer: you
    help: Who will cover the Q♠ and K♥?
    accept: 2
    right: The king, and one more for a roomy table. Nobody is strong, so your high cards will probably win.
    wrong:
      nil: Partner has nothing to cover with, and at a table this weak your high cards will win.
    otherwise: Only 8 have been bid, so tricks are coming your way.
    watch: nil

  - key: first-seat
    kind: play
    text: You bid first, so you know nothing of partner's hand. But look how low these are.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: 9S 4S JH 5H 2H JC 7C 5C 3C TD 6D 4D 2D}
    dealer: east
    help: Does this hand need any help?
    accept: nil
    right: A hand with low cards in every suit and two small spades is a Nil in any seat.
    wrong:
      1 2: This hand is unlikely to win even one trick. You needn't hear partner to bid it.
    otherwise: There is nothing here to count.

  - key: four-spades
    kind: play
    text: Partner has bid 6 again. Is that always enough?
    bids: {west: 3, partner: 6, east: 3}
    hands: {you: JS 9S 6S 4S KH 8H 7H QC 9C 8C 8D 4D 2D}
    dealer: you
    help: Count your spades, and look for a low heart or club.
    accept: 1
    right: Four spades, and no low card in two suits. Not even a strong partner covers all that.
    wrong:
      nil: Your fourth spade may outlast everybody's, and you can't get under a low heart or club.
    otherwise: Twelve are bid already, so bid as little as you can without Nil.
