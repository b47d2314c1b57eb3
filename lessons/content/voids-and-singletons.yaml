format: 1
slug: voids-and-singletons
title: Voids and singletons
course: bidding
summary: A short suit is worth a trick only if you have a spade to spare for it.
recap: |
  - A **spare** spade is one that you haven't counted as high or long.
  - With one, count 1 for a void and ½ for a singleton. With none, count nothing.
minutes: 6
steps:
  - key: short-and-spare
    kind: explain
    title: Short suits need spare spades
    text: |
      A **spare** spade is one that you haven't counted as a high card or a long one.

      With a spare spade to ruff with, count **1** for a void and **½** for a singleton. With none, count nothing.
    show:
      - hand: AS 6S 3S AH 9H 7H 4H 2H AC 9C 6C 5C 3C
        mark: 6S 3S
        caption: Three aces, and a spare spade for the diamond void. That is 4.

  - key: which-are-spare
    kind: ask
    text: Pick the spare spades in this hand.
    show:
      - hand: AS KS 5S AH 9H 7H 4H 2H TC 9C 6C 5C 3C
    cards: AS KS 5S
    pick: all
    answer: 5S
    help: Which spades are tricks already?
    right: The ace and king are counted already. Only the five can turn the void into an extra trick.
    wrong:
      AS KS: That one wins a trick anyway. Ruffing with it gains nothing.

  - key: flat
    kind: play
    text: Start with a hand that has no short suit. You bid first.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 6S 3S AH 9H 7H 4H AC 9C 6C 8D 5D 3D}
    dealer: east
    help: Count the aces. Is there anything to ruff?
    accept: 3 4
    right: Three aces. The small spades have nothing to ruff, so they add nothing to the count.
    wrong:
      5 6: You will have to follow suit for three rounds of everything, so those small spades are only hopes.
    otherwise: Count the three aces.

  - key: the-void
    kind: play
    text: The same aces and the same spades, but now you have no diamonds.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS 6S 3S AH 9H 7H 4H 2H AC 9C 6C 5C 3C}
    dealer: east
    help: Is there a spare spade?
    accept: 4 3
    right: "The count is 4: three aces, and a diamond ruff."
    wrong:
      5 6: One ruff is likely, but not two. Your side aces are in long suits now, and may be trumped themselves.
    otherwise: Count three aces, and one for the void.
    watch: 6

  - key: nothing-spare
    kind: play
    text: A singleton diamond this time. Look at your spades before you count it.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AS KS AH 9H 7H 4H 2H TC 9C 6C 5C 3C 4D}
    dealer: east
    help: Which spade would do the ruffing?
    accept: 3
    right: Two top spades and the A♥. Neither spade is spare, so the singleton adds nothing.
    wrong:
      4 5: That counts a ruff, but you would have to ruff with a spade that is counted already.
    otherwise: Count the A♠, the K♠ and the A♥.
    watch: 5

  - key: no-spades
    kind: play
    text: A void and a singleton! But the void is in spades.
    bids: {west: 3, partner: 3, east: 3}
    hands: {you: AH KH TH 9H 8H 7H AC JC TC 9C 8C 7C 9D}
    dealer: you
    help: What will you ruff with?
    accept: 2
    right: Two aces, and half for a king in so long a suit. With no spade to ruff with, the singleton is worth nothing.
    wrong:
      3 4: You have no spade to ruff with, and the others are short in both of your suits.
    otherwise: Count the aces and half for the king, and no ruffs.
    watch: 4

  - key: the-whole-count
    kind: explain
    title: The whole count
    text: |
      This is how the coach counts, too.

      - **1:** an ace, a guarded king, a guarded Q♠, each spade after the third, or a void with a spare spade.
      - **½:** a king in a side suit of five or more, a queen beside your ace or king in a suit of three or four, or a singleton with a spare spade.

      Count no spade twice. Then listen to the table, and round a half down.
