format: 1
slug: first-hand
title: Your first hand
course: basics
summary: Count, bid, play all 13 tricks and read the score, with the coach beside you.
recap: |
  - Bid, play 13 tricks, score, and deal again. The usual game is to 500.
minutes: 8
steps:
  - key: the-game
    kind: explain
    title: Spades in one breath
    text: |
      You and your **partner** play against West and East. Everyone plays one card, and the highest card of the suit that was led wins the **trick**.

      Try three quick tricks, and then we'll play a whole hand.
    show:
      - trick: 7H KH 4H 9H

  - key: follow
    kind: play
    teaches: rule
    title: Follow suit
    text: West led a club. If you hold the suit that was led, you must play it. Play either of your clubs.
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: 8S 5H AC 3C}
    played: 9C 6C QC
    help: Look for the ♣. The ace is the highest card of a suit.
    accept: legal
    right: That follows suit.
    wrong:
      8S 5H: Clubs were led and you hold clubs, so it has to be one of those.
    success: The {winning_card} is the highest club, so it wins. Whoever wins a trick leads the next.

  - key: trump
    kind: play
    teaches: rule
    title: Spades are trump
    text: You have no diamonds, so you may play anything. Any spade beats every diamond. Try one.
    taken: {you: 2, west: 3, partner: 3, east: 2}
    hands: {you: 4S AH 7C}
    played: AD 5D 9D
    help: The 4♠ would beat even the A♦.
    accept: legal
    right: With no diamonds, any card is allowed.
    success: The {winning_card} wins. A spade beats any other suit, and a card that is neither a spade nor the suit led never wins.

  - key: lead
    kind: play
    teaches: rule
    title: Lead
    text: Now you start the trick. Lead anything but a spade. Those can't be led until somebody has played one.
    hands: {you: KS 9S 2S AH 8H 3H JC 7C 4C QD 9D 6D 5D}
    leader: you
    help: An ace is a good way to start.
    accept: legal
    right: You chose the suit, and the others had to follow it.
    wrong:
      KS 9S 2S: Nobody has played a spade yet, so you can't lead one. Try a heart, a club or a diamond.
    success: The {winning_card} wins. That is all there is to playing a trick.

  - key: how-to-count
    kind: explain
    title: First, a promise
    text: |
      Before the play, everyone **bids** how many tricks they will win. Your side scores if it wins its two bids added together, and loses points if it doesn't.

      To find your bid, count your **aces**, your **kings** that have a smaller card beside them, and each **spade after the third**.
    show:
      - hand: JS 9S 7S 3S AH 8H 4H KC QC 6C 9D 7D 2D
        mark: 3S AH KC
        caption: "An ace, a king and a fourth spade: this hand bids 3."

  - key: the-hand
    kind: play
    title: Your hand
    text: Count your aces, kings and spades after the third. Then bid that number.
    dealer: east
    bids: {west: 2, partner: 3, east: 2}
    hands:
      you: AS TS 9S 6S AH KH 7H 4H 8C 5C 9D 6D 2D
      west: KS 5S 3S QH 9H 3H KC JC 7C 2C QD 8D 4D
      partner: JS 7S 2S TH 6H 2H AC 9C 4C AD KD 7D 3D
      east: QS 8S 4S JH 8H 5H QC TC 6C 3C JD TD 5D
    narrate: true
    goal: finish
    success: A game is hand after hand like this one, until a side reaches {target}.
