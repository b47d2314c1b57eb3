format: 1
slug: bidding-with-bags
title: Bidding with bags
course: strong-bidding
summary: Near the bag limit, bid every trick that you expect, and watch their bags too.
recap: |
  - With seven bags or more, bid your full count, so that fewer tricks are left over.
  - Near the end of a game, check whether a bag penalty would leave either side short.
minutes: 6
steps:
  - key: no-cushion
    kind: explain
    title: No room for a cushion
    text: |
      A trick that you win and didn't bid is a bag. With seven or more, the next few bring the penalty.

      So **bid your full count**, and don't shave it to be safe. It matters most at the end, when {bag_penalty} can cost the game.
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 5, partner: 2}
          scores: {us: 458}
          bags: {us: 8}

  - key: what-if
    kind: ask
    text: You have {score} and {bags} bags again, and your side takes the same seven tricks. But this time you bid them. What is your total?
    show:
      - score:
          bids: {you: 5, partner: 2}
          tricks: {you: 5, partner: 2}
          scores: {us: 458}
          bags: {us: 8}
    compute: total
    help: No bags this time.
    right: The same cards, and the game is won.
    otherwise: Add ten for each trick bid to {score}.

  - key: full-count
    kind: play
    text: You have {bags} bags, and only 7 have been bid. Count your hand.
    bids: {west: 2, partner: 3, east: 2}
    hands: {you: AS KS 4S AH 8H 3H AC 9C 5C 8D 7D 6D 2D}
    dealer: you
    bags: {us: 7}
    scores: {us: 207, them: 200}
    help: Where would an unbid trick take you?
    accept: 4
    right: Three aces and the K♠. Bid all four, and there are fewer left over to be bags.
    wrong:
      1 2 3: You will take about four anyway, and it takes only three bags to bring the penalty.
    otherwise: Count three aces and the K♠, and bid them all.

  - key: no-bags
    kind: play
    text: You have {score} and no bags, and they have {their_score}. Partner has bid 2. This hand counts 5.
    bids: {west: 2, partner: 2, east: 2}
    hands: {you: AS KS 4S AH KH 3H AC 9C 5C 8D 7D 6D 2D}
    dealer: you
    scores: {us: 460, them: 400}
    help: How many points do you need?
    accept: 3 2 4
    right: A small bid wins the game, and with no bags the extra tricks do no harm.
    wrong:
      5 6: You need only {to_win}. Why risk a set for more?
    otherwise: Your side needs a contract of at least 4.

  - key: eight-bags
    kind: play
    text: The same cards and bids, and nearly the same score. But now you have {bags} bags.
    bids: {west: 2, partner: 2, east: 2}
    hands: {you: AS KS 4S AH KH 3H AC 9C 5C 8D 7D 6D 2D}
    dealer: you
    bags: {us: 8}
    scores: {us: 458, them: 400}
    help: What do two extra tricks cost now?
    accept: 5
    right: With a low bid you would make the contract and still fall short. The bags have to be bid.
    wrong:
      2 3: You will take about five tricks, and the two extra ones cost {bag_penalty} and the win.
    otherwise: Bid what the hand will really take.
    watch: 2

  - key: their-bags
    kind: play
    text: Now they have {their_score} and {their_bags} bags, and their bid of 6 would win. You have {score}, and the same cards.
    bids: {west: 3, partner: 2, east: 3}
    hands: {you: AS KS 4S AH KH 3H AC 9C 5C 8D 7D 6D 2D}
    dealer: you
    bags: {them: 9}
    scores: {us: 400, them: 449}
    help: What does one extra trick do to them?
    accept: 3
    right: With tricks to spare you can afford to give them one, and their tenth bag keeps the game alive.
    wrong:
      5 6: Then you need every trick that you can get, and have none to push their way.
    otherwise: Bid a little under your count, to leave room for ducking.
