format: 1
slug: the-contract
title: The contract
course: basics
summary: Your side promises a number of tricks. Keep the promise to score.
recap: |
  - Your bid and partner's add up to your **contract**.
  - Make it, and you score 10 for each trick bid. Fall short, and you are **set**: you lose as much.
minutes: 5
steps:
  - key: a-promise
    kind: explain
    title: A bid is a promise
    text: |
      Before the first trick, each player **bids**: says how many tricks they expect to win.

      Your bid and partner's add up to your side's **contract**. Win at least that many, and you
      have **made** it. You score ten points for each trick that you bid.
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 3, partner: 2}

  - key: add-them-up
    kind: ask
    text: You bid 4, West bids 3, partner bids 2 and East bids 3. How many tricks must your side win?
    answer: 6
    help: Add your bid to your partner's.
    right: Your 4 and partner's 2. Make it, and your side scores {score 6 6}.
    wrong:
      4: That is your own bid. The contract includes partner's too.
      12: That is the whole table. West and East have a contract of their own.
    otherwise: Only your side's bids count, yours and partner's.

  - key: one-pile
    kind: ask
    text: You bid 4 but won only 2. Partner bid 2 and won 4. Did your side make its contract?
    show:
      - score:
          bids: {you: 4, partner: 2}
          tricks: {you: 2, partner: 4}
    choices: ["Yes, all of it", Only partner's part, "No, I fell short"]
    answer: Yes, all of it
    help: Add up the bids, then add up the tricks.
    right: You promised {contract} together and won {tricks} together, so you score {points}. It doesn't matter who won them.
    wrong:
      Only partner's part: A contract has no parts. Compare your side's tricks with your side's bids.
      No, I fell short: You are counting only your own tricks. Partner's go into the same pile.

  - key: going-set
    kind: explain
    title: Falling short
    text: |
      Win fewer tricks than your contract, and you are **set**. You *lose* ten points for each
      trick that you bid, however close you came.

      Scores add up from one deal to the next. The first side to {target} wins the game.
    show:
      - score:
          bids: {you: 3, partner: 2}
          tricks: {you: 2, partner: 2}

  - key: score-it
    kind: ask
    text: You bid 3 and won 3. Partner bid 4 and won 3. What does your side score?
    show:
      - score:
          bids: {you: 3, partner: 4}
          tricks: {you: 3, partner: 3}
    choices: ["{score 6 6}", "{score 3 3}", "{score 1 0}", "{score 7 6}"]
    compute: points
    help: First decide whether the contract was made. Then count ten for each trick bid.
    right: One trick short of {contract}, and the whole contract is lost. That last trick was the difference between {score 7 7} and {points}.
    wrong:
      "{score 6 6}": You won {tricks} tricks, but you promised {contract}. A set side gets nothing for its tricks.
      "{score 3 3}": You won your own 3, but partners are made or set together.
      "{score 1 0}": You were only one short, but a set costs ten for **every** trick that you bid.

  - key: not-done-yet
    kind: play
    text: Beside each name are the tricks won and the bid. You have your {my_bid}, but your side has only {tricks} of its {contract}, and two tricks are left. Your play.
    bids: {you: 3, west: 3, partner: 4, east: 2}
    taken: {you: 3, west: 3, partner: 3, east: 2}
    hands: {you: KD 5D, west: 9S}
    voids: {partner: spades}
    played: QD 7D 2D
    help: Partner is a trick short. Who else can win it?
    accept: KD
    right: That is trick number {contract}, and the contract is made. When partner falls short, you make up the difference.
    wrong:
      5D: Your own bid is in, but that alone scores nothing. Your side needs one more, and your king may never get another chance.
    watch: 5D

  - key: set-them
    kind: play
    title: They made a promise too
    text: Your contract is made, so can you relax? West and East bid {their_contract} and have {their_tricks}, with two tricks left.
    bids: {you: 3, west: 4, partner: 2, east: 4}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: 4S 6H, west: QS}
    gone: 3S 2S
    played: AC 5C 9C
    help: They need both of the last two tricks. Can you take one away?
    accept: 4S
    right: Now they can't reach {their_contract}. You have **set** them, and they score {score 8 7} in place of {score 8 8}.
    wrong:
      6H: That gives them one of the two tricks that they need. Trump this one and they are set for certain.
    watch: 6H

  - key: bring-it-home
    kind: play
    title: Keep the promise
    text: Your own {my_bid} tricks are in, but partner has had bad luck. Your side needs {needed} of the last five. Make the contract.
    bids: {you: 2, west: 3, partner: 5, east: 2}
    taken: {you: 2, west: 3, partner: 1, east: 2}
    hands:
      you: 9S 5S AH 4H 6C
      west: KD QD JH 8H 9C
      partner: 7D 3D 6H 5H AC
      east: 7S 9D KH TH JC
    played: JC
    script: 6C 9C AC / 3D 9D 5S QD / AH 8H 5H TH / 9S JH 6H 7S / 4H KD 7D KH
    goal: make, finish
    success: You bid {my_bid} and won {my_tricks}, and your side scores {points}. Always count the side's tricks, not only your own.
    failure: Partner has just one more trick to give, so your A♥ and both of your spades have to win.
