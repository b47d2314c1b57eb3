format: 1
slug: bidding-as-a-team
title: Bidding as a team
course: real-table
summary: Tell sure tricks from possibles, and turn two hands into one bid.
recap: |
  - For one team bid, add both players' sure tricks, and about one for every two **possibles**.
  - You may say numbers, but never cards or suits.
minutes: 6
steps:
  - key: and-a-possible
    kind: explain
    title: Three and a possible
    text: |
      At many tables partners make **one** bid between them. One says "three and a possible", and the other names the total.

      A **possible** is a trick that may come. Add the sure tricks, and about **one for every two** possibles.
    show:
      - hand: AS KS 4S AH QH 3H 9C 7C 5C 8D 7D 6D 2D
        mark: QH
        caption: Three, and the Q♥ is a possible.

  - key: spot-them
    kind: ask
    text: The count gives half a trick to a king in a long suit, and to a queen beside her ace or king. Pick the possibles here.
    show:
      - hand: AS 8S 4S KH 9H 7H 5H 3H AC QC 5C JD 2D
    pick: all
    answer: KH QC
    help: There are two.
    right: So you would say "two, and two possibles".
    wrong:
      AS AC: An ace is as sure as tricks get.
      JD: Three diamonds are higher. A jack isn't even a possible.
    otherwise: Look for a king in a suit of five, and a queen with her ace.

  - key: the-total
    kind: ask
    text: Partner says "three and a possible". You have two and a possible. What should the team bid?
    answer: 6
    help: Five are sure. How many of the two possibles will come?
    right: Five sure tricks, and one of the two possibles.
    wrong:
      7: That needs both possibles. If each is an even chance, you would be set three times in four.
      5: That is safe, but one of the two possibles will usually come, as a bag.
    otherwise: Add the sure tricks, and one for two possibles.

  - key: table-talk
    kind: ask
    text: Which of these may you say to partner while you bid?
    choices: [Two and a possible, I have the A♠, I'm out of hearts]
    answer: Two and a possible
    help: You may talk about tricks, but not about cards.
    right: Numbers are allowed. Naming a card or a suit is talking across the board.
    otherwise: That tells partner about your cards, which no table allows.

  - key: only-hopes
    kind: play
    text: Partner has three sure tricks. On this table you add your own share, to make the team's bid. Are those queens possibles?
    bids: {west: 4, partner: 3, east: 2}
    hands: {you: AS KS 4S AH 8H 3H QC 9C 5C QD 7D 6D 2D}
    dealer: you
    help: A queen needs her ace or king beside her.
    accept: 3
    right: Three and three make a team bid of 6. A queen on her own isn't even a possible.
    wrong:
      4 5: That counts queens with both the ace and the king against them.
    otherwise: Count the A♠, the K♠ and the A♥.
    watch: 5

  - key: two-possibles
    kind: play
    text: Partner has three again. You have four sure tricks and two possibles. What is your share?
    bids: {west: 2, partner: 3, east: 2}
    hands: {you: AS KS 4S AH QH 3H AC QC 5C 8D 7D 6D 2D}
    dealer: you
    help: One for every two.
    accept: 5 4
    right: Four, and perhaps one of the two queens.
    wrong:
      6 7: That counts every possible. If either queen fails, the whole team is set.
    otherwise: You have three aces and the K♠, before the queens.
    watch: 6
