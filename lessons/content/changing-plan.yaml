format: 1
slug: changing-plan
title: Changing plan
course: planning
summary: Look again after every trick, and drop a plan that has stopped making sense.
recap: |
  - Plan again when a side makes its bid or no longer can, when a Nil fails, and when they need every trick left.
  - Always know how many tricks they can afford to lose.
minutes: 5
steps:
  - key: three-moments
    kind: explain
    title: Three moments to think again
    text: |
      You made a plan when the bidding ended. Make a new one when:

      1. A side **makes** its bid, or no longer can.
      2. A **Nil** fails.
      3. They need **every trick** that is left.

  - key: slack
    kind: ask
    text: They bid 6 and have taken 3. Four tricks are left. How many of those must your side win to set them?
    answer: 2
    help: They need three of the four.
    right: They can afford to lose one, but not two. Keep that number in mind all through the hand.
    wrong:
      1: That leaves them three, which is just enough.
    otherwise: They need three more. Leave them only two.

  - key: now-set
    kind: play
    title: From ducking to setting
    text: Only {total_bid} were bid, so you have been dodging bags, without much luck. The spades are gone. Look at what they need.
    bids: {you: 3, west: 4, partner: 2, east: 2}
    taken: {you: 4, west: 2, partner: 3, east: 1}
    hands: {you: AH 4H 5C, west: AC, east: QH KC}
    played: QH
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH
    help: They need {their_needed}, and {tricks_left} tricks are left.
    accept: AH
    right: One more bag for you, and they are set.
    wrong:
      4H: That was the old plan. They need every trick now, so this one would set them.
    watch: 4H

  - key: now-duck
    kind: play
    title: And back again
    text: You have been fighting for every trick, to set them. But they have just made their {their_contract}, your bid is made too, and you have {bags} bags.
    bids: {you: 3, west: 3, partner: 2, east: 3}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: AH 4H, west: 3H, partner: 2H, east: QH AC}
    played: QH
    bags: {us: 9}
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH JH TH 9H 8H 7H 6H 5H
    help: What is another trick worth now?
    accept: 4H
    right: There is nobody left to set, so every trick is just a bag.
    wrong:
      AH: They can't be set any more. That trick is your tenth bag.
    watch: AH

  - key: nil-is-over
    kind: play
    title: When their Nil has failed
    text: You stayed under West's cards until the Nil broke. Now West is winning again. The spades are gone, and you need {needed} more.
    bids: {you: 4, west: nil, partner: 2, east: 4}
    taken: {you: 3, west: 1, partner: 2, east: 5}
    hands: {you: KH 4H, west: TH AC, partner: 3H 2C, east: 6H 3C}
    played: TH 3H 6H
    gone: AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AH QH JH 9H 8H 7H 5H 2H
    help: What does a second trick cost West?
    accept: KH
    right: A Nil can fail only once. Now your own bid comes first.
    wrong:
      4H: The Nil has already failed, so ducking gains nothing. You may never get the lead again.
    watch: 4H

  - key: partner-fails
    kind: ask
    text: Partner's Nil has just failed. Your side still needs two tricks, and in Classic partner's tricks count toward them. Partner's king is winning this one. Do you cover it with your ace?
    choices: [Yes, No]
    answer: No
    help: Is there still a Nil to protect?
    right: Let the king win, and keep your ace for the other trick that you need.
    wrong:
      Yes: There is no Nil left to save. That spends two winners on one trick.
