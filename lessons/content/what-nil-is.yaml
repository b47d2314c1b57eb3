format: 1
slug: what-nil-is
title: What Nil is
course: basics
summary: Recognise a bid of no tricks, and don't spoil your partner's.
recap: |
  - **Nil** is a bid of no tricks: 100 if you win none, and 100 off if you win any.
  - If partner bids Nil, **cover**: lead high, and play over partner's card.
minutes: 5
steps:
  - key: no-tricks
    kind: explain
    title: A promise to lose
    text: |
      **Nil** is a bid of no tricks at all. Lose every trick, and your side scores an extra {nil_points}. Win even one, and it loses {nil_points}.

      The Nil bidder's partner still has their own bid to make.
    show:
      - score:
          bids: {you: 4, partner: nil}
          tricks: {you: 4, partner: 0}

  - key: one-trick
    kind: ask
    text: The same bids, and you make your 4 again. But partner wins one trick. Does your side gain or lose on the hand?
    show:
      - score:
          bids: {you: 4, partner: nil}
          tricks: {you: 4, partner: 1}
    choices: [It gains, It loses]
    answer: It loses
    help: What does a failed Nil cost?
    right: That one trick turns {score 4+nil 4+0} into {points}. So a Nil is the most important thing in its hand.
    wrong:
      It gains: Your own bid is worth only {score 4 4}, and the failed Nil costs {nil_points}.

  - key: which-hand
    kind: ask
    text: Which of these hands could hope to lose every trick?
    show:
      - cards: 5S 2S 9H 4H 3H 8C 6C 3C 2C JD 7D 4D 2D
        caption: The first
      - cards: AS 2S 9H 4H 3H 8C 6C 3C 2C 7D 5D 4D 2D
        caption: The second
    choices: [The first, The second]
    answer: The first
    help: One card in the pack can never lose.
    right: It has low cards in every suit, and only two small spades.
    wrong:
      The second: Nothing beats the A♠, and you have to play it some time. That hand always wins a trick.

  - key: your-own
    kind: play
    title: Your Nil
    text: You have bid Nil. East's 8♥ is the best card so far, and you play last.
    bids: {you: nil, west: 4, partner: 4, east: 4}
    taken: {west: 3, partner: 3, east: 3}
    hands: {you: 9H 3H 6C 2D}
    played: 5H 4H 8H
    help: Which of your hearts would win this trick?
    accept: 3H
    right: You stayed under the 8♥, and your Nil is still alive.
    wrong:
      9H: The 9♥ wins the trick, and that is the end of your Nil.
    watch: 9H

  - key: rescue
    kind: play
    title: Partner's Nil
    text: Now partner has bid Nil. Look at who is winning this trick.
    bids: {you: 4, west: 3, partner: nil, east: 4}
    taken: {you: 2, west: 3, east: 3}
    hands: {you: QC 3C 9S 8D 5D}
    played: 4C TC 6C
    help: If you play low, who takes the trick?
    accept: QC
    right: You took the trick away from partner. That is called **covering**.
    wrong:
      3C: That leaves partner's 10♣ winning, and the Nil is lost.
    watch: 3C

  - key: lead-high
    kind: play
    text: Partner has bid Nil again, and it is your lead. Partner has to follow suit, and wants to lose.
    bids: {you: 4, west: 3, partner: nil, east: 4}
    taken: {you: 2, west: 3, east: 4}
    hands: {you: AH KH 4H 2H, west: 9H 7H, partner: JH 8H, east: 6H 5H}
    leader: you
    broken: true
    help: Which lead can partner's hearts fit under?
    accept: AH KH
    right: Any heart that partner holds fits under that one. Opposite a Nil, lead high.
    wrong:
      4H 2H: Partner's lowest heart may be higher than that, and the opponents will gladly let it win.
    watch: 2H
