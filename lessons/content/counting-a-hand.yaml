format: 1
slug: counting-a-hand
title: Counting a hand
course: reading-cards
summary: Work out one player's last cards from the suits that the others have run out of.
recap: |
  - When two players are out of a suit, the third holds all that you can't see.
  - Count three suits of a hand, and you know the fourth.
minutes: 6
steps:
  - key: thirteen-twice
    kind: explain
    title: Thirteen, twice over
    text: |
      Every suit has thirteen cards, and so does every hand.

      When two players have run out of a suit, the third holds all that you can't see. That leaves them less room for anything else.

  - key: dealt-how-many
    kind: ask
    text: Hearts have been led three times. You were dealt four. Partner followed twice and East followed twice, and then both showed out. How many was West dealt?
    answer: 5
    help: Add up the other three hands.
    right: Four, two and two make eight, which leaves five. West still has two.
    wrong:
      3: West has played three, but that isn't all of them.
    otherwise: You, partner and East had eight between you.

  - key: the-fourth-suit
    kind: ask
    text: West was dealt five hearts, and has also turned up with exactly four spades and three diamonds. How many clubs?
    answer: 1
    help: A hand has thirteen cards.
    right: So the second round of clubs is the one that West can trump. Count three suits, and the fourth is free.
    otherwise: Five, four and three make twelve.

  - key: no-room
    kind: play
    title: No room for the king
    text: You need both. Only the K♠ is out, with two hearts and a diamond. Partner and East have no hearts.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 4}
    hands: {you: AS QS, west: 8H 6H, partner: 4S 5D, east: KS 7S}
    voids: {partner: hearts, east: hearts}
    played: 4S 7S
    help: Who has the two hearts? How many cards does that player hold?
    accept: QS
    right: West's two cards are both hearts, so the queen is safe. The ace takes the last trick.
    wrong:
      AS: West's last two cards must be the hearts, so West has no king to drop. If East has it, your queen is lost.
    watch: AS

  - key: the-other-way
    kind: play
    text: You need both again, and again only the K♠ is out. This time one heart is left, and West and partner have none.
    bids: {you: 4, west: 3, partner: 2, east: 4}
    taken: {you: 2, west: 3, partner: 2, east: 4}
    hands: {you: AS QS, west: KS 6C, partner: 4S 5D, east: 7S 8H}
    voids: {partner: hearts, west: hearts}
    played: 4S 7S
    help: What is East's last card?
    accept: AS
    right: East's last card is the heart, so a finesse can't gain. If West has the king, it must fall now.
    wrong:
      QS: East's last card has to be the heart. So the king isn't with East, and West may win with it.
    watch: QS

  - key: must-follow
    kind: play
    text: You need all three. West has no hearts or diamonds, and only one spade is out, the nine. Can West over-ruff you?
    bids: {you: 5, west: 3, partner: 2, east: 3}
    taken: {you: 2, west: 3, partner: 2, east: 3}
    hands: {you: AS 3S AH, west: 9S 8C 6C}
    voids: {west: hearts diamonds}
    played: KC
    gone: KS QS JS TS 8S 7S 6S 5S 4S 2S
    help: West holds three cards. How many of them can be spades?
    accept: 3S
    right: At least two of West's three cards are clubs, so West must follow. Your ace draws the nine next.
    wrong:
      AS: There was no danger, since West has to have a club. Now the nine beats your 3♠.
      AH: That gives up this trick, and you need all three.
    watch: AS
