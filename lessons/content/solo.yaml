format: 1
slug: solo
title: Solo
course: variants
summary: Four players and no partners, so watch whoever is ahead.
recap: |
  - All four players bid and score for themselves, so nobody makes up a trick that you miss.
  - The opponent who matters is the leader. Set them, or feed them a tenth bag.
minutes: 5
steps:
  - key: on-your-own
    kind: explain
    title: On your own
    rules: solo
    text: |
      In **Solo**, all four players bid and score for themselves. The player opposite is North, and is no friend of yours.

      Everything else is Classic. The first to {target} wins, so the opponent who matters is the **leader**.
    show:
      - score:
          bids: {you: 3, west: 4, north: 3, east: 2}
          tricks: {you: 3, west: 3, north: 4, east: 3}

  - key: no-sharing
    kind: ask
    rules: solo
    text: You bid 4 and take 3. North bids 3 and takes 5. What do you score?
    show:
      - score:
          bids: {you: 4}
          tricks: {you: 3}
    compute: points
    help: Do North's extra tricks help you?
    right: You are set. With no partner, nobody makes up a missing trick.
    otherwise: Only your own three tricks count, and you bid four.

  - key: own-bid
    kind: play
    text: You bid last. Nobody will make up a trick that you miss.
    bids: {west: 3, north: 3, east: 3}
    hands: {you: AS KS 4S AH 8H 3H QC 9C 5C QD 7D 6D 2D}
    dealer: you
    rules: solo
    help: Count only what you can rely on.
    accept: 3
    right: The A♠, the K♠ and the A♥. The queens are only hopes.
    wrong:
      4 5: One of those queens would have to win, and there is no partner to fall back on.
    otherwise: Count your aces and the guarded king.
    watch: 5

  - key: not-your-partner
    kind: play
    text: You need one more trick, and the spades are gone. The player opposite is winning with the K♥.
    bids: {you: 3, west: 3, north: 3, east: 3}
    taken: {you: 2, west: 3, north: 3, east: 3}
    hands: {you: AH 4H, north: KH AC, east: 5H}
    played: KH 5H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QH JH TH 9H 8H 7H 6H 3H 2H
    rules: solo
    help: Whose trick would that be?
    accept: AH
    right: Leaving the trick to the seat opposite is a habit to break. North's tricks do nothing for you.
    wrong:
      4H: North isn't your partner. You may never get another chance with that ace.
    watch: 4H

  - key: stop-the-leader
    kind: play
    text: Your bid is made, and the spades are gone. West has {west_score}, and needs one more trick to make a bid that wins the game.
    bids: {you: 3, west: 4, north: 3, east: 3}
    taken: {you: 3, west: 3, north: 2, east: 3}
    hands: {you: KH 4H, west: QH, north: 6H, east: 5H}
    played: QH 6H 5H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AH
    rules: solo
    scores: {you: 300, west: 470, north: 200, east: 210}
    help: What is one bag, beside the game?
    accept: KH
    right: It costs you a bag, and it may set the leader.
    wrong:
      4H: You dodged a bag, and handed West the game.
    watch: 4H

  - key: feed-the-leader
    kind: play
    text: Your bid is made, and so is North's, which is enough to win. But North has {north_bags} bags.
    bids: {you: 3, west: 3, north: 3, east: 2}
    taken: {you: 3, west: 3, north: 3, east: 2}
    hands: {you: AH 4H, west: 8H, north: KH 2C, east: 5H AC}
    played: KH 5H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S QH JH TH 9H 7H 6H 3H 2H
    rules: solo
    scores: {you: 440, west: 200, north: 479, east: 210}
    bags: {north: 9}
    help: What would one more trick do to North?
    accept: 4H
    right: That is North's tenth bag. Sometimes the way to stop the leader is to give them a trick.
    wrong:
      AH: That trick would have cost North {bag_penalty}. Now North wins the game.
    watch: AH
