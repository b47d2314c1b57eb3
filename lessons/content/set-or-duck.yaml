format: 1
slug: set-or-duck
title: Set or duck
course: strong-play
summary: Add up all four bids. The total tells you whether to fight for extra tricks or avoid them.
recap: |
  - Add up the bids. At 12 or more, attack. At 10 or fewer, make your bid and duck. At 11, wait and see.
  - After the first few tricks, go by what they still need.
minutes: 6
steps:
  - key: spare-tricks
    kind: ask
    title: Add up the table
    text: You bid 3, West 4, partner 2 and East 3. Of the 13 tricks, how many has nobody bid?
    answer: 1
    help: Add all four bids, and take the total from 13.
    right: Just one spare. If your side wins two more than it bid, there aren't enough left for them.
    wrong:
      12: That is the total bid. How many are left over?
    otherwise: The bids add up to 12, and there are 13 tricks.

  - key: two-plans
    kind: explain
    title: Two plans
    text: |
      An extra trick is either a step toward setting them, or just a bag. The total bid tells you which.

      - **12 or more: attack.** One or two extra tricks set them, so fight for every one.
      - **10 or fewer: duck.** A set takes four extra tricks or more. Make your bid and let them have the bags.
      - **11:** make your own bid safe, and see how the first tricks fall.
    show:
      - score:
          bids: {you: 3, west: 4, partner: 2, east: 3}
          tricks: {you: 4, west: 3, partner: 3, east: 3}

  - key: tight-table
    kind: play
    text: You have one trick, and the A♠ and K♠ will complete your 3. Do you want this one too? The table has bid {total_bid}.
    bids: {you: 3, west: 4, partner: 2, east: 3}
    taken: {you: 1, west: 1, partner: 1}
    bags: {us: 5, them: 5}
    hands: {you: AS KS 4S QD 4D 3D 9H 3H 8C 2C}
    played: JD 6D 9D
    seed: 1
    help: With one spare trick, how many extra do you need for a set?
    accept: QD
    right: Attack. You risk a bag, for a real chance of turning their {score 7 7} into {score 7 6}.
    wrong:
      3D 4D: With {total_bid} bid, they need nearly every trick that they counted on. Don't let their jack win just to save a bag.
    watch: 3D

  - key: loose-table
    kind: play
    text: The same cards and the same trick. Only the opponents' bids have changed.
    bids: {you: 3, west: 2, partner: 2, east: 2}
    taken: {you: 1, west: 1, partner: 1}
    bags: {us: 5, them: 5}
    hands: {you: AS KS 4S QD 4D 3D 9H 3H 8C 2C}
    played: JD 6D 9D
    seed: 1
    help: Add up the bids again.
    accept: 4D 3D
    right: Duck. Only {total_bid} are bid, so {spare_tricks} spare tricks are going to be somebody's bags. Your top spades still make your 3.
    wrong:
      QD: They need only {their_contract}, so a set is very unlikely. With your 3 already certain, this trick is most likely a bag.
    watch: QD

  - key: your-call
    kind: play
    text: You have won your own 2, and you are out of clubs. Work out the plan yourself.
    bids: {you: 2, west: 4, partner: 3, east: 3}
    taken: {you: 2, west: 1, partner: 2, east: 1}
    hands: {you: 8S 4S 9H 7H 3H 8D 2D}
    played: KC 6C 9C
    help: What do the four bids add up to?
    accept: 4S 8S
    right: With {total_bid} bid, attack. West was surely counting on that king, and now has to find the trick somewhere else.
    otherwise: The table has bid {total_bid}. A small spade takes away one of their tricks, and they have almost none to spare.

  - key: plans-change
    kind: play
    title: Plans change
    text: Only {total_bid} were bid, so you meant to duck. But tricks have kept falling your way, and partner has no spades left. Count what **they** need.
    bids: {you: 2, west: 3, partner: 2, east: 3}
    taken: {you: 4, west: 2, partner: 3, east: 1}
    bags: {us: 2}
    hands: {you: AH 4H 3C, west: QS, east: JS 9S}
    voids: {partner: spades}
    played: KH 5H 8H
    help: They have {their_tricks} of their {their_contract}, and {tricks_left} tricks are left.
    accept: AH
    right: They needed all three, so they are set. The total gives you a plan at the start. After that, go by the tricks.
    wrong:
      4H: That saves one bag, and lets them off. They need every remaining trick, so this one sets them.
    watch: 4H

  - key: go-for-it
    kind: play
    title: Go for the set
    text: The table bid {total_bid}. Your side needs {needed} more for its own bid. Take three of the last five, and they are set.
    bids: {you: 3, west: 4, partner: 2, east: 3}
    taken: {you: 2, west: 2, partner: 2, east: 2}
    hands:
      you: 6S AH 3H QD 4D
      west: JD KH 9H AC
      partner: 6D 5H 4C
      east: 9D TH KC
    played: JD 6D 9D
    seed: 1
    goal: set, finish
    success: They score {their_points}, and all it cost you was {new_bags} bags.
    failure: You need all three of your chances. Win with the Q♦, cash the A♥, and keep the 6♠ to trump a club.
