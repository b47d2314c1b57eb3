# The shipped courses and their lessons, in order. A site's own order wins once it has them.
courses:
  - slug: basics
    title: Basics
    summary: From your first trick to your first whole hand.
    lessons: [the-trick, following-suit, trumping, breaking-spades, your-partner, the-contract,
              bags, first-bid, the-deal, what-nil-is, first-hand]
  - slug: real-table
    title: At a real table
    summary: Jokers, table talk and house rules, so that nothing surprises you.
    lessons: [jokers-and-deuces, books-cuts-and-board, reneging, house-rules, bidding-as-a-team,
              passing-cards]
  - slug: winning-tricks
    title: Winning tricks
    summary: Get more from the same cards.
    lessons: [win-cheaply, second-hand-low, third-hand-high, opening-leads, the-finesse, ruffing,
              trump-control]
  - slug: bidding
    title: Bidding
    summary: Judge what a hand will really take.
    lessons: [long-suits, valuing-spades, your-seat, voids-and-singletons]
  - slug: nil
    title: Nil
    summary: Bid it, make it, cover it and break it.
    lessons: [choosing-nil, playing-nil, covering-leads, covering-following, breaking-a-nil,
              nil-against-nil, blind-bids]
  - slug: strong-play
    title: Strong play
    summary: Plan the hand, count the cards and play to the score.
    lessons: [set-or-duck, bag-management, counting, reading-partner, signals, the-last-hand,
              boston-and-ten-bids]
  - slug: strong-bidding
    title: Strong bidding
    summary: Fit your bid to a Nil, the bags and the score.
    lessons: [opposite-a-nil, against-a-nil, close-nils, bidding-with-bags, ahead-and-behind]
  - slug: planning
    title: Planning
    summary: Decide where your tricks will come from, and in what order.
    lessons: [a-plan, entries, setting-up-a-suit, forcing, over-ruffs, changing-plan]
  - slug: reading-cards
    title: Reading cards
    summary: Work out who holds what, from the bids and the play.
    lessons: [what-a-bid-says, what-a-card-says, counting-a-hand, reading-a-nil]
  - slug: endings
    title: Endings
    summary: The last few tricks, where most of the cards are known.
    lessons: [the-throw-in, exit-cards, the-last-discards, bid-or-nil]
  - slug: variants
    title: Variants
    summary: Forced bids, forced Nils and games without a partner.
    lessons: [whiz-and-mirror, suicide, cutthroat, solo]
game_night: [the-trick, following-suit, trumping, breaking-spades, your-partner, the-contract, bags,
             first-bid, the-deal, what-nil-is, first-hand, jokers-and-deuces, books-cuts-and-board,
             reneging, house-rules, win-cheaply]
