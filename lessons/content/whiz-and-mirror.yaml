format: 1
slug: whiz-and-mirror
title: Whiz and Mirror
course: variants
summary: Your spades make the bid for you. The skill is in living with it.
recap: |
  - In **Whiz**, bid your number of spades, or Nil. In **Mirror**, bid your spades, and Nil only with none.
  - Mirror's bids add up to 13, so one extra trick usually sets the other side.
minutes: 6
rules: whiz
steps:
  - key: count-spades
    kind: explain
    title: The cards do the bidding
    text: |
      In **Whiz** you bid exactly the number of spades that you hold, or else Nil.

      In **Mirror** you don't even get that choice. You bid your spades, and with none you bid Nil.
    show:
      - hand: 9S 6S 4S 2S JH 8H 3H QC 7C 5C TD 6D 2D
        mark: 9S 6S 4S 2S
        caption: Four spades bid 4, however small they are.

  - key: strong-hand
    kind: ask
    rules: mirror
    text: The game is Mirror, and you pick up this beauty. What do you bid?
    show:
      - hand: AS 7S AH KH 5H AC KC 8C 4C AD 9D 6D 3D
    compute: my_spades
    help: Only one suit matters.
    right: Two spades, so 2. Your extra winners aren't wasted, since somebody else has been forced to bid too much.
    wrong:
      5, 6, 7: That is what the hand is worth, but Mirror doesn't ask. Count the spades.
    otherwise: Bid the number of spades that you hold, no more and no less.

  - key: whiz-nil
    kind: play
    text: Now Whiz, where you have one real decision. Is it {my_spades}, or Nil?
    bids: {partner: 4, east: 3}
    hands: {you: 6S 4S 2S 9H 5H 3H 2H 8C 4C 3C TD 6D 2D}
    help: Could this hand win three tricks? Could it lose all thirteen?
    accept: nil
    right: Three small spades might not win a single trick. Nil turns that weakness into {nil_points} points.
    wrong:
      3: You would be promising three tricks with nothing higher than a ten. Partner would have to win them all for you.
    watch: 3

  - key: whiz-number
    kind: play
    title: When Nil is no escape
    text: Another hand that can't win its number. Is it {my_spades}, or Nil?
    bids: {partner: 3, east: 3}
    hands: {you: AS 5S 3S 9H 6H 4H 2H 8C 5C 3C 7D 4D 2D, partner: AH KH AC AD KD}
    help: Is there a card here that can't lose?
    accept: 3
    right: The A♠ always wins a trick, so Nil is certain to fail. Bid the 3 and hope that partner has tricks to spare.
    wrong:
      nil: Twelve of these cards are perfect for Nil. The thirteenth is the A♠, which can't lose.
    watch: nil

  - key: always-thirteen
    kind: ask
    rules: mirror
    text: Back to Mirror, with the usual 52 cards. Every player bids their spades. What do the four bids add up to?
    answer: "{trumps}"
    help: How many spades are in the deck?
    right: Every trick is spoken for. So if your side takes even one more than its bid, the other side is **set**.
    otherwise: Each spade in the deck is counted once, by whoever holds it.

  - key: never-duck
    kind: play
    rules: mirror
    text: Mirror. Your side has made its {contract}, and you have {bags} bags already. They need both of the last two tricks.
    bids: {you: 3, west: 4, partner: 2, east: 4}
    scores: {us: 126, them: 143}
    bags: {us: 6, them: 3}
    taken: {you: 3, west: 3, partner: 2, east: 3}
    hands: {you: KD 5D, west: 9S}
    played: QD 7D 2D
    help: What does one more trick for you do to them?
    accept: KD
    right: One bag for you, and {score 8 7} for them. In Mirror an extra trick is nearly always worth taking.
    wrong:
      5D: That dodges a bag and hands them their contract. With all 13 tricks bid, your extra trick is their set.
    watch: 5D

  - key: small-spades
    kind: play
    rules: mirror
    title: Live with it
    text: Mirror made you bid {my_bid} on small spades. They win only by trumping, so get rid of a short suit and put them to work.
    bids: {you: 4, west: 3, partner: 3, east: 3}
    hands: {you: 8S 6S 4S 3S 5H AC 9C 7C 4C AD 8D 6D 2D, partner: AH AS KC}
    leader: you
    goal: make
    success: Contract made. With a forced bid, the plan starts at the first trick.
    failure: Lead your lone heart at once, then trump hearts whenever partner isn't already winning.
