format: 1
slug: against-a-nil
title: Against a Nil
course: strong-bidding
summary: Bid so that you can afford to duck when their Nil is in trouble.
recap: |
  - Your count and ½ is the most to bid against a Nil. A modest bid leaves you free to duck.
  - Top spades can wait while you duck. A side winner that waits may be trumped.
minutes: 6
steps:
  - key: room-to-duck
    kind: explain
    title: Leave room to duck
    text: |
      To break a Nil you have to **lose** a trick to it, often one that you could have won.

      The count adds **½** for their Nil, since it takes no tricks. Treat that as the most to bid: with every winner promised, you can't afford to duck.
    show:
      - trick: 6H 4H TH 3H
        caption: You held the K♥, and let East's Nil win instead.

  - key: which-are-safe
    kind: ask
    text: East has bid Nil. Pick the winners that will still take a trick however long you wait to play them.
    show:
      - hand: AS KS 4S AH 7H 2H KC 5C 3C 9D 6D 4D 2D
    pick: all
    answer: AS KS
    help: Which cards can't be trumped?
    right: Top spades can wait while you duck. A side winner that waits may be trumped.
    wrong:
      AH KC: Duck a round or two of that suit, and somebody may trump it.
    otherwise: Only the top spades are certain.

  - key: the-price
    kind: ask
    text: East's Nil is about to win a trick, unless you take it with a king that you need for your bid of 6. Which costs more?
    choices: [Rescuing the Nil, Being set]
    answer: Rescuing the Nil
    help: Compare making with failing, for each.
    right: Their Nil swings twice {nil_points}, and your contract twice {score 6 6}. A modest bid spares you that choice.
    wrong:
      Being set: Being set turns {score 6 6} into {score 6 5}. The Nil turns {nil_points} into minus {nil_points}, which is more.

  - key: dont-stretch
    kind: play
    text: "East has bid Nil. You count five: three top spades, a fourth spade and the A♥. And what low cards for attacking it!"
    bids: {west: 3, partner: 3, east: nil}
    hands: {you: AS KS QS 4S AH 3H 2H 5C 3C 2C 6D 4D 2D}
    dealer: you
    help: Will you be free to duck if you need all five?
    accept: 4 3
    right: That leaves you something in hand, to give to East.
    wrong:
      5 6: Then you need every winner, and can't afford to stay under East.
    otherwise: You have four near-certain tricks. Don't go far from that.

  - key: maybes
    kind: play
    text: East has bid Nil, and West, who has to cover, has bid 5.
    bids: {west: 5, partner: 3, east: nil}
    hands: {you: AS KS 4S 9H 7H 2H QC 5C 3C 9D 6D 4D 2D}
    dealer: you
    help: You will be leading low, not cashing.
    accept: 2 1
    right: A modest bid leaves you free to lead your twos and threes at East.
    wrong:
      5 6: You would need every high card and more. Chasing those tricks lets the Nil off.
    otherwise: Count your top spades, and don't add much.
    watch: 5

  - key: cant-duck
    kind: play
    text: East has bid Nil again. But can this hand duck anything?
    bids: {west: 4, partner: 3, east: nil}
    hands: {you: AS KS QS JS 5S AH KH 9H 8C 7C 9D 8D 7D}
    dealer: you
    help: Look at your lowest cards, and at your spades.
    accept: 6
    right: You will win about seven whatever you try, so bid nearly all of them.
    wrong:
      3 4: There is no point in leaving room to duck with a hand that can't. The rest would be bags.
    otherwise: Count five spades and two hearts, and keep one in hand.
