format: 1
slug: following-suit
title: Following suit
course: basics
summary: The first card of a trick decides which of yours you may play.
recap: |
  - If you hold the suit led, you must play it. You never have to win.
  - If you have none, you are **void**, and may play any card.
minutes: 4
steps:
  - key: the-rule
    kind: explain
    title: The first card sets the suit
    text: |
      If you hold the suit that was led, you **must** play it. That is called following suit.

      Here East led a heart, so only your hearts may be played. Which heart is up to you.
    show:
      - trick: 9H
      - hand: AS 6S KH 7H 3H QC 8D
        mark: KH 7H 3H
        caption: Your hand, with the cards you may play

  - key: follow-once
    kind: play
    teaches: rule
    text: West led the 8♣. Play a card that follows suit.
    hands: {you: KS 7S 4S AH 9H 5H QC 9C 4C JD 8D 6D 2D}
    played: 8C 3C 6C
    help: Look for the ♣ symbol. You hold {my_clubs} clubs, and any of them will do.
    accept: legal
    right: A club on a club. High or low, it follows suit.
    wrong:
      AH: An ace is tempting, but clubs were led and you hold clubs. Play one of those.

  - key: pick-them-all
    kind: ask
    text: Partner led the 5♦ and East threw in a club. Pick **every** card that you may play.
    show:
      - trick: 5D KC
      - hand: QS 5S JH AC 7C KD TD 2D
    compute: legal
    help: Only the first card of the trick counts. What suit is it?
    right: All three diamonds. Only the card that was **led** sets the suit.
    wrong:
      AC 7C: East played a club because East has no diamonds. The lead was still a diamond.
      QS 5S: Spades are trump, but you can't play one while you hold the suit that was led.
      2D: The 2♦ can't win, but it follows suit, so you may play it.
    otherwise: Find the suit that was led, then pick all your cards in that suit.

  - key: no-trumping-yet
    kind: play
    teaches: rule
    title: The big temptation
    text: East's A♥ is winning. Spades beat every other suit, and you hold some fine ones. Your play.
    hands: {you: AS KS 9S 3S 4H JC 8C 5C 2C QD 7D 6D 3D}
    played: 7H JH AH
    accept: legal
    right: |
      Yes. One small heart is enough to bind you, so East takes this trick.

      The good news is that your hearts are now gone. Next time, you're free.
    wrong:
      AS KS 9S 3S: >
        That would win, but it isn't allowed. You still hold the 4♥, and you must follow suit
        before you may trump. Nearly every new player tries this once.

  - key: must-you-win
    kind: ask
    text: West leads the 10♣. You hold the K♣ and the 3♣. Do the rules make you play the king?
    show:
      - trick: TC 4C 6C
      - hand: 8S KC 3C 9D
    choices: ["Yes, I must win if I can", "No, either club is legal"]
    answer: No, either club is legal
    right: You must follow suit, but you never have to win. Later you'll lose some tricks on purpose.
    otherwise: Some card games have that rule, but Spades doesn't. Any club follows suit.

  - key: when-you-cannot
    kind: play
    teaches: rule
    title: When you can't follow
    text: Diamonds are led, and you have none left. You are **void** in diamonds. What may you play? Try it.
    taken: {you: 2, west: 2, partner: 2, east: 1}
    hands: {you: JS 5S 9H 6H 8C 3C}
    played: QD 4D 7D
    accept: legal
    right: >
      Any card at all is legal when you're void. A spade wins this trick; a heart or a club
      can't, however high it is.

  - key: spades-led
    kind: ask
    text: This time a **spade** is led. Pick every card that you may play.
    show:
      - trick: KS
      - hand: 8S 2S AH QH 6C AD
    compute: legal
    right: Spades are followed like any other suit, even when you would rather save them.
    otherwise: Trumps get no exception. A spade was led, so which of your cards follow it?

  - key: three-in-a-row
    kind: play
    teaches: rule
    title: On your own
    text: The last four tricks of a hand. Check the lead each time, then play. West starts with a club.
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: 7S 8H 5C 9D}
    played: KC 7C 9C
    script: 5C / QH 3H KH 8H / JC 7S 6D 4C
    decisions:
      - accept: legal
        right: A club on a club.
      - prompt: West won that one and leads again.
        accept: legal
        right: A heart on a heart.
      - prompt: East won, and goes back to clubs. Do you have one?
        accept: legal
        right: No clubs left, so you were free to choose.
    success: "That's the whole rule: follow suit if you can, and play anything if you can't."
