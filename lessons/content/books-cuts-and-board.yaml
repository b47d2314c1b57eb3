format: 1
slug: books-cuts-and-board
title: Books, cuts and board
course: real-table
summary: Understand what people say at the table, and know what you must never say.
recap: |
  - A **book** is a trick. To **cut** is to trump. A card **walks** when it wins though it isn't high.
  - **Board** is a side's least bid, usually 4. Never name your cards or suits.
minutes: 5
rules: {board: 4}
steps:
  - key: table-words
    kind: explain
    title: Same game, other words
    text: |
      You may never hear the word "trick" on game night.

      - A **book** is a trick.
      - To **cut** is to trump.
      - A card **walks** when it wins though it isn't high.
    show:
      - trick: AH 5H 3S 9H
        caption: “East cut my ace and took the book.”

  - key: who-cut
    kind: ask
    text: Partner groans, "They **cut** my king!" Pick the card that did it.
    show:
      - trick: KD AD 4D 6S
        leader: partner
    compute: winner
    help: To cut is to play a spade on another suit.
    right: West had no diamonds and cut with the 6♠, so the book is West's.
    wrong:
      AD: The ace beats the king, but it follows suit. Only a spade can cut.
    otherwise: That is a diamond. Look for the trump.

  - key: cut-it
    kind: play
    teaches: rule
    text: Show that you speak the language. **Cut** this book, with the smallest card that will take it.
    taken: {you: 1, west: 3, partner: 2, east: 2}
    hands: {you: KS 9S 4S AH 6D}
    played: AC 5C 7S
    help: East has cut already. You need a higher spade than East's.
    accept: cheapest
    right: You cut over East, and kept your king for another book.
    wrong:
      4S: That cuts the club, but East's 7♠ is higher.
      KS: That takes it, but a smaller spade would too.
    otherwise: That is throwing off. To cut, play a spade.

  - key: board
    kind: explain
    title: Board
    text: |
      Many tables set a least bid for each side, called **board**. It is usually {board}.

      "We'll go board" means "we bid {board} between us". You must bid it even with poor cards, and you are set if you miss.
    show:
      - score:
          bids: {you: 2, partner: 2}
          tricks: {you: 2, partner: 1}

  - key: reach-board
    kind: ask
    text: Board is {board}. Partner bid 1, and you count two books in this hand. What is the least that you may bid?
    show:
      - hand: AS 8S 4S 9H 6H 3H AC 7C 5C JD 8D 4D 2D
    answer: 3
    help: Board is for the two of you together.
    right: Partner's 1 and your 3 make board. You will have to find a book that you didn't count.
    wrong:
      2: That is your honest count, but it leaves your side one short of board.
      4: Board is the least for the **side**, and partner has bid 1 of it.
    otherwise: Your bid and partner's 1 must add up to {board}.

  - key: what-may-you-say
    kind: ask
    title: Talking across the board
    text: Some tables let partners agree on a bid aloud. Partner asks, "What have you got?" Which answer is fair?
    show:
      - hand: AS KS 5S AH 8H 6H 4H QD 9D 7D 5D 3D 2D
    choices: [“Three and a possible.”, “The top two spades.”, “I'm cutting clubs.”]
    answer: “Three and a possible.”
    help: You may say how many. You may not say which.
    right: Three sure books, and maybe a fourth. Numbers are fine where talk is allowed. Cards and suits never are.
    wrong:
      “The top two spades.”: Naming your cards is **talking across the board**, and most tables call it cheating.
      “I'm cutting clubs.”: You named no card, but now partner knows what to lead. Hints about suits are table talk too.

  - key: make-board
    kind: play
    title: Make your board
    text: You went board on thin cards, and you need {needed} more books from the last five. You are out of hearts, so look for a cut.
    bids: {you: 3, west: 4, partner: 1, east: 4}
    taken: {you: 1, west: 3, partner: 1, east: 3}
    hands: {you: 4S AC 7C 8D 3D, west: 5C, east: QS 9C}
    seed: 3
    played: KH 5H 9H
    goal: make
    success: You made your board. On thin cards, a cut with a small spade is often the book that saves you.
    failure: Cut the heart while your small spade can still win, then play your A♣ before somebody can cut that.
