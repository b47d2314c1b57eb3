format: 1
slug: suicide
title: Suicide
course: variants
summary: One partner must bid Nil on every hand. Whoever bids first decides which.
recap: |
  - One player on each side bids Nil, and the other at least 4. Whoever bids first chooses for both.
  - Take the Nil with short, low spades. Otherwise bid boldly.
minutes: 7
rules: suicide
steps:
  - key: one-of-you
    kind: explain
    title: One of you goes Nil
    text: |
      In **Suicide**, exactly one player on each side bids Nil. The other bids at least {board}, and tries to protect them.

      So whoever bids first for a side chooses for both, without seeing partner's cards.
    show:
      - score:
          bids: {you: nil, partner: 6}
          tricks: {you: 0, partner: 6}

  - key: no-choice
    kind: ask
    text: Partner bid first and said 5. You hold this. What do you bid?
    show:
      - hand: KS QS 6S AH 9H 4H KC 8C 3C JD 7D 5D 2D
    choices: [Nil, "3", "4"]
    answer: Nil
    help: Partner took the number. What is left?
    right: With the K♠ and Q♠ it is hopeless, and you have no say. Remember how this feels when **you** bid first.
    otherwise: The hand deserves it, but partner has taken the number. One of you must bid Nil, so it is you.

  - key: take-it
    kind: play
    text: You bid first for your side. Take the Nil, or leave it to partner?
    bids: {east: nil}
    hands: {you: 7S 3S 9H 5H 2H JC 6C 4C 3C TD 8D 4D 2D}
    help: Look for cards that would be forced to win a trick.
    accept: nil
    right: Short, low spades and a low card in every suit. Partner is unlikely to have a better Nil than this.
    otherwise: You would be promising tricks that you don't have, and forcing Nil on the hand that probably holds the high cards.

  - key: leave-it
    kind: play
    text: Again you speak first. Nil, or a number?
    bids: {east: nil}
    hands: {you: AS KS 8S 4S AH QH 6H KC JC 5C AD 9D 3D}
    help: Two of your spades can't lose. And remember that partner will be trying to win nothing.
    accept: 7 6
    right: Every high card that you hold is one that partner doesn't. Bid boldly, because with two players ducking, the other two share nearly all the tricks.
    wrong:
      nil: The A♠ can't lose, so your Nil would be dead before the first trick.
      4: Right to take the number, but too low. Two players are ducking, so your middling cards will win as well, and become bags.
    otherwise: Take the number. You and West will share nearly all 13 tricks, and you have the better half.

  - key: the-hard-one
    kind: play
    title: The hard one
    text: You speak first. In Classic you might bid 2 or 3 on this, and never think of Nil.
    bids: {east: 6}
    hands: {you: 6S 2S AH 7H 4H 3H 2H KC 8C 5C 3C 9D 3D, partner: AS KS}
    help: You hold no high spade. Who might?
    accept: nil
    right: Your ace and king have plenty of low cards under them. The real danger to a Nil is high spades, and those are in somebody else's hand.
    wrong:
      4 5: That forces Nil on partner, who may well hold the A♠ or K♠, and you have two small spades to protect them with. Your own Nil is far safer.
    otherwise: This hand can't win that many, and partner may hold the top spades. Could you duck every trick?
    watch: 4

  - key: two-nils
    kind: play
    title: Two Nils at once
    text: Partner and East are both Nil. You play last, and you hold the K♦.
    bids: {you: 6, west: 6, partner: nil, east: nil}
    taken: {you: 4, west: 3}
    hands: {you: AS QS KD 4D 9H 8C}
    played: 7D 3D 9D
    help: Who wins this trick if you don't?
    accept: 4D
    right: East wins the trick and loses the Nil. In Suicide there is always one Nil to protect and one to attack.
    wrong:
      KD: That rescues East. Partner is already safe on this trick, so stay under the 9♦.
    watch: KD

  - key: see-it-through
    kind: play
    title: See it through
    text: Partner is Nil, and five tricks are left. Lead high, overtake partner when you must, and make your own bid too.
    bids: {you: 6, west: 6, partner: nil, east: nil}
    taken: {you: 4, west: 4}
    hands: {you: AS KH 3H AC 4C, partner: QH JC}
    leader: you
    broken: true
    goal: cover, make
    success: Nil and contract both made, for {points} points.
    failure: Partner can only duck under a high card. Lead your kings and aces, so that partner can throw dangerous cards beneath them.
