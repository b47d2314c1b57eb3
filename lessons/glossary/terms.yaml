# The shipped glossary, by slug. `spades load_glossary` loads it; see models.Term for the keys.
bag:
  name: Bag
  spellings: bag, bags, overtrick, overtricks
  lesson: bags
  definition: A trick that your side takes beyond its contract, also called an overtrick. It scores
    1 point, but in Classic every tenth bag costs 100.
bag-out:
  name: Bag out
  kind: slang
  spellings: bag out, bagged out, bagging out
  lesson: bag-management
  definition: To collect enough bags to pay the penalty.
bid:
  name: Bid
  lesson: first-bid
  definition: The number of tricks that you say you will take. Everyone bids once, before the first
    card is played.
big-joker:
  name: Big Joker
  spellings: Big Joker
  lesson: jokers-and-deuces
  definition: The highest trump in a game with jokers. Agree before the deal which joker it is; many
    tables write BIG on it.
blind-bid:
  name: Blind bid
  spellings: blind bid, blind bids
  lesson: blind-bids
  definition: A number bid before you look at your cards. Its tricks count double, whether the contract
    is made or set.
blind-nil:
  name: Blind Nil
  spellings: Blind Nil
  lesson: blind-bids
  definition: Nil bid before you look at your cards. It wins or loses twice as much as Nil.
board:
  name: Board
  kind: slang
  spellings: 'board, not: across the board, not: on board, not: analysis board'
  lesson: books-cuts-and-board
  definition: The least that a partnership may bid, usually 4. To “go board” is to bid just that.
book:
  name: Book
  kind: slang
  spellings: 'book, books, not: rule book, not: rule books, not: by the book'
  lesson: books-cuts-and-board
  definition: Another word for a trick. “We need two more books” means two more tricks.
boston:
  name: Boston
  kind: slang
  spellings: Boston
  lesson: boston-and-ten-bids
  definition: One side taking every trick of a hand. Some tables pay a bonus for it.
broken:
  name: Breaking spades
  spellings: are broken, aren't broken, spades broken, unbroken, break spades, breaks spades, breaking spades
  lesson: breaking-spades
  definition: Spades are broken once anyone has played one in this hand. Until then you may lead a
    spade only if you hold nothing else.
cash:
  name: Cash
  kind: tactics
  spellings: cash, cashing
  lesson: opening-leads
  definition: To lead a card that you expect to win, such as an ace.
contract:
  name: Contract
  spellings: contract, contracts
  lesson: the-contract
  definition: 'Your bid and your partner''s added together: the tricks that your side must take.'
cover:
  name: Cover
  kind: tactics
  spellings: cover, covers, covering
  lesson: covering-following
  definition: To play higher than a card already in the trick. You cover a Nil by winning the tricks
    that your partner might otherwise take.
cut:
  name: Cut
  kind: slang
  spellings: cut, cuts, cutting
  lesson: books-cuts-and-board
  definition: To play a spade when another suit was led and you have none of it. Before the deal,
    it also means splitting the shuffled deck.
cutthroat:
  name: Cutthroat
  spellings: Cutthroat
  lesson: cutthroat
  definition: Spades for three players, each playing alone.
dealer:
  name: Dealer
  lesson: the-deal
  definition: The player who hands out the cards. The player on the dealer's left bids first, leads
    first and deals next.
deuce:
  name: Deuce
  kind: slang
  spellings: deuce, deuces
  lesson: jokers-and-deuces
  definition: A two. At many tables the 2♠, and sometimes the 2♦, is a trump that beats the A♠.
discard:
  name: Discard
  spellings: discard, discards, discarding
  lesson: trumping
  definition: To play a card that is neither a spade nor of the suit led. It can't win the trick.
double-nil:
  name: Double Nil
  spellings: double Nil
  lesson: choosing-nil
  definition: Both partners bidding Nil in the same hand; each Nil is scored on its own. Some apps
    use the name for Blind Nil.
doubleton:
  name: Doubleton
  kind: tactics
  spellings: doubleton, doubletons
  lesson: ruffing
  definition: Exactly two cards in a suit.
draw-trumps:
  name: Draw trumps
  kind: tactics
  spellings: draw trumps, drawing trumps, pull trumps
  lesson: trump-control
  definition: To lead spades until the opponents have none, so that they can't trump your other winners.
duck:
  name: Duck
  kind: tactics
  spellings: duck, ducks, ducking
  lesson: set-or-duck
  definition: To play low and lose a trick on purpose.
entry:
  name: Entry
  kind: tactics
  spellings: entry, entries
  lesson: entries
  definition: A card that wins a trick, and so gives you the lead to play your other winners.
exit-card:
  name: Exit card
  kind: tactics
  spellings: exit card, exit cards
  lesson: exit-cards
  definition: A low card that an opponent must beat, kept so that you can give up the lead.
finesse:
  name: Finesse
  kind: tactics
  spellings: finesse, finesses
  lesson: the-finesse
  definition: 'Trying to win with a card that isn''t the highest, by playing it after the opponent
    who may hold the higher one: the queen from A-Q, hoping that the king is on your right.'
floor:
  name: Floor
  lesson: house-rules
  definition: A losing score, often −200. At tables that use one, the game ends when a side falls
    that low.
follow-suit:
  name: Follow suit
  spellings: follow suit, follows suit, following suit
  lesson: following-suit
  definition: To play a card of the suit that was led. You must if you have one.
force:
  name: Force
  kind: tactics
  lesson: forcing
  definition: To lead a suit that an opponent has run out of, so that they must spend a spade to win it.
guard:
  name: Guard
  kind: tactics
  spellings: guard, guards, guarded, unguarded
  lesson: first-bid
  definition: A low card that you can play under a higher card, to save a better one. A king needs
    one guard against the ace.
hand:
  name: Hand
  lesson: the-trick
  definition: The cards that you hold. It also means one whole deal, from the bidding to the score.
high-low:
  name: High-low
  kind: tactics
  spellings: high-low
  lesson: signals
  definition: 'A signal: playing a higher card and then a lower one in a suit. Many partners agree
    that it shows only two cards there.'
honour:
  name: Honour
  kind: tactics
  spellings: honour, honours
  lesson: long-suits
  definition: 'A high card: an ace, king, queen or jack, and for many players the 10.'
house-rules:
  name: House rules
  lesson: house-rules
  definition: The choices that one table makes where Spades players disagree, such as jokers, Nil
    and bags. Ask before the deal.
kitty:
  name: Kitty
  kind: slang
  spellings: kitty
  definition: Cards left over after the deal, which some tables let one player swap into their hand.
    No game on this site has one.
lead:
  name: Lead
  lesson: the-trick
  definition: To play the first card of a trick. The winner of each trick leads to the next.
little-joker:
  name: Little Joker
  spellings: Little Joker
  lesson: jokers-and-deuces
  definition: The second-highest trump in a game with jokers. Only the Big Joker beats it.
long-suit:
  name: Long suit
  kind: tactics
  spellings: long suit, long suits
  lesson: long-suits
  definition: A suit in which you hold many cards, about five or more. Someone else will run out of
    it early.
master:
  name: Master card
  kind: tactics
  spellings: 'master, master card, boss card, not: to master'
  lesson: counting
  definition: The highest card of its suit that hasn't been played. Once the ace has gone, the king
    is the master.
mirror:
  name: Mirror
  spellings: Mirror
  lesson: whiz-and-mirror
  definition: A variant where everyone must bid the number of spades that they hold.
misdeal:
  name: Misdeal
  kind: slang
  spellings: misdeal
  lesson: house-rules
  definition: A deal that is thrown in, usually because someone has the wrong number of cards. Some
    tables also allow it for a hand with no spades.
nil:
  name: Nil
  spellings: Nil, Nils
  lesson: what-nil-is
  definition: A bid to take no tricks at all. In Classic it wins 100 if you manage it, and loses 100
    if you take even one.
overtake:
  name: Overtake
  kind: tactics
  spellings: overtake, overtakes, overtaking
  lesson: covering-following
  definition: To play a higher card than the one winning the trick, especially your partner's.
overtrump:
  name: Overtrump
  kind: tactics
  spellings: overtrump, overtrumps, overtrumped, overruff, overruffed, over-ruff, overcut
  lesson: over-ruffs
  definition: To play a higher spade on a trick that someone has already trumped.
paired-nil:
  name: Paired Nil
  spellings: paired Nil
  lesson: suicide
  definition: A variant where both partners bid Nil or neither does. Some rule books call this Suicide.
partner:
  name: Partner
  lesson: your-partner
  definition: The player opposite you. You add your bids and tricks together and share one score.
possible:
  name: Possible
  kind: slang
  spellings: a possible
  lesson: bidding-as-a-team
  definition: A trick that you may or may not win. “Three and a possible” means three likely tricks
    and a chance of a fourth.
promotion:
  name: Promotion
  kind: tactics
  spellings: promotion
  lesson: over-ruffs
  definition: A card becoming a winner because the higher ones have been spent.
renege:
  name: Renege
  spellings: renege, reneges, reneged, reneging, revoke
  lesson: reneging
  definition: To fail to follow suit when you could have. If you are caught, your side pays a penalty.
rise-and-fly:
  name: Rise and fly
  kind: slang
  spellings: rise and fly
  definition: The custom that the losers give up their seats to the next pair waiting.
ruff:
  name: Ruff
  kind: tactics
  spellings: ruff, ruffs, ruffed, ruffing
  lesson: ruffing
  definition: To play a spade when another suit was led and you have none of it. Also called trumping
    or cutting.
sandbag:
  name: Sandbag
  kind: slang
  spellings: sandbag, sandbags, sandbagging
  lesson: bags
  definition: The full name for a bag. Sandbagging is bidding fewer tricks than you expect to take,
    which the bag penalty is there to punish.
sequence:
  name: Sequence
  kind: tactics
  spellings: sequence
  lesson: opening-leads
  definition: Cards of one suit that are next to each other in rank, such as K-Q-J.
set:
  name: Set
  spellings: 'a set, the set, is set, are set, be set, get set, gets set, getting set, set them, sets
    them, set you, set us, not: a set of, not: the set of, not: is set to, not: is set up'
  lesson: the-contract
  definition: A side that takes fewer tricks than its contract is set, and in Classic loses 10 points
    for each trick bid. To set your opponents is to make that happen.
side-suit:
  name: Side suit
  kind: tactics
  spellings: side suit, side suits
  lesson: ruffing
  definition: 'Any suit but spades: hearts, clubs or diamonds.'
singleton:
  name: Singleton
  kind: tactics
  spellings: singleton, singletons
  lesson: ruffing
  definition: Your only card in a suit. An honour held this way is called bare.
sluff:
  name: Sluff
  kind: slang
  spellings: sluff, slough, throw off
  lesson: trumping
  definition: 'To discard: to play a card of another side suit when you can''t follow.'
suicide:
  name: Suicide
  spellings: Suicide
  lesson: suicide
  definition: A variant where exactly one player in each partnership must bid Nil.
suit:
  name: Suit
  lesson: following-suit
  definition: 'One of the four families of cards: spades ♠, hearts ♥, clubs ♣ and diamonds ♦.'
table-talk:
  name: Talking across the board
  kind: slang
  spellings: talking across the board, table talk
  lesson: books-cuts-and-board
  definition: Telling or hinting to your partner which cards you hold or what to play. Almost every
    table counts it as cheating.
ten-for-200:
  name: Ten for 200
  kind: slang
  spellings: ten for 200, ten-for-200, ten for two, wheels
  lesson: boston-and-ten-bids
  definition: A house rule that makes a contract of 10 or more win or lose 200. Some tables call the
    bid “wheels”.
throw-in:
  name: Throw-in
  kind: tactics
  spellings: throw-in
  lesson: the-throw-in
  definition: Giving an opponent the lead when whatever they lead next helps you.
trick:
  name: Trick
  spellings: trick, tricks
  lesson: the-trick
  definition: One card from each player, played in turn. The highest spade wins it, or with no spade,
    the highest card of the suit led.
trump:
  name: Trump
  spellings: trump, trumps, trumped, trumping
  lesson: trumping
  definition: A card of the suit that beats all the others, which in this game is always spades. To
    trump is to play one when you can't follow suit.
void:
  name: Void
  kind: tactics
  spellings: void, voids
  lesson: trumping
  definition: Having no cards of a suit. When it is led you may trump or discard.
walk:
  name: Walk
  kind: slang
  lesson: counting
  definition: A card walks when it wins a trick that you would expect it to lose, because nobody beats
    or cuts it.
whiz:
  name: Whiz
  spellings: Whiz
  lesson: whiz-and-mirror
  definition: A variant where you must bid either the number of spades that you hold, or Nil.
