format: 1
slug: the-trick
title: The trick
course: basics
summary: Four cards go on the table, and one of them wins. Learn to see which.
recap: |
  - The highest card of the suit led wins the **trick**. Aces are high.
  - Spades are **trump**: if any is played, the highest spade wins.
  - The winner leads the next trick.
minutes: 4
steps:
  - key: four-cards
    kind: explain
    title: One card each
    text: |
      Spades is played in **tricks**. One player **leads** a card, then the other three play one each, going clockwise.

      The highest card of the suit that was led wins. Here that suit is hearts.
    show:
      - trick: 7H KH 4H 9H
      - cards: AH KH QH JH TH 9H 2H
        caption: Aces are high, then king, queen, jack, 10 and down to 2.

  - key: highest-wins
    kind: ask
    text: West led a diamond, and everyone else played one too. Pick the card that wins.
    show:
      - trick: TD 3D QD JD
    compute: winner
    help: From the top, the order is ace, king, queen, jack, 10.
    right: The queen is the highest diamond here, so East takes the trick.
    wrong:
      TD: Leading doesn't make a card stronger. The picture cards all beat a 10.
      JD: Close. A jack beats a 10, but a queen beats a jack.
      3D: Low cards lose. Look for the highest diamond.

  - key: win-one
    kind: play
    teaches: rule
    title: Your turn
    text: You sit at the bottom, and you play last. Clubs were led. Play the club that wins this trick.
    taken: {you: 2, west: 3, partner: 2, east: 2}
    hands: {you: KC 9C 4C 6D}
    played: 8C 5C JC
    help: The card to beat is East's J♣.
    accept: winning
    right: Your king beats the jack. The trick is yours, and **the winner leads the next one**.
    wrong:
      9C: The 9♣ beats the card that was led, but East has played the J♣ since. You must beat all three.
      4C: That is allowed, but it loses to East's J♣. Which of your clubs is higher?

  - key: the-wrong-ace
    kind: ask
    title: A big card in the wrong suit
    text: West led a club. East had no clubs, and played the A♥. Pick the card that wins.
    show:
      - trick: 6C 9C AH 2C
    compute: winner
    help: Only a card of the suit that was led is in the running.
    right: Partner's 9♣ is the highest **club**. The A♥ is in the wrong suit, so here it is worth nothing.
    wrong:
      AH: It looks like the biggest card, and this catches almost everyone. But clubs were led, and a heart can't win a club trick.
      6C 2C: That is the right suit, but somebody played a higher club.

  - key: spades-are-trump
    kind: explain
    title: Why the game is called Spades
    text: |
      One suit is different. Spades are **trump**: any spade beats every card of the other suits, even an ace.

      A player may slip one in only when they have no cards of the suit that was led.
    show:
      - trick: AD KD 3S 8D
        caption: East has no diamonds, and the little 3♠ wins.

  - key: who-takes-it
    kind: ask
    text: Partner led this time. Who takes the trick?
    show:
      - trick: QH 5S AH AC
        leader: partner
    choices: [You, West, Partner, East]
    compute: winner
    help: Look for a spade first. If there is none, look at the suit that was led.
    right: East's 5♠ is the only spade, and it beats both aces.
    wrong:
      You: Your A♥ is the highest heart, and it would win if there were no spade on the table.
      West: West's A♣ is neither a heart nor a spade, so it can't win.
      Partner: The Q♥ set the suit, but two of these cards beat it.

  - key: tiny-winner
    kind: ask
    title: On your own
    text: No spade this time. Check who led, then pick the winner.
    show:
      - trick: 4D AC KH 2D
        leader: east
    compute: winner
    help: East led a diamond. Which cards are diamonds?
    right: A four beats an ace and a king, because it is the highest card of the suit that was led.
    wrong:
      AC KH: East led a diamond. With no spade on the table, only a diamond can win.
      2D: The right suit, but East's diamond is higher.

  - key: two-for-you
    kind: play
    teaches: rule
    title: Win the last two
    text: Two tricks are left, and you have no hearts. Win this one. Then you will lead to the next.
    taken: {you: 2, west: 3, partner: 3, east: 3}
    hands: {you: 4S AD}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 3S 2S
    played: KH 7H 9H
    decisions:
      - accept: winning
        help: Hearts were led. Which suit beats hearts?
        right: A small spade beats the king.
        wrong:
          AD: Hearts were led, so your A♦ would be an ace in the wrong suit. It would lose.
      - prompt: You won, so you lead, and **you** choose the suit. Now play your ace.
        accept: legal
        right: This time diamonds were led, so the A♦ wins.
    success: "That is every trick there is: the highest spade wins, or else the highest card of the suit led."
