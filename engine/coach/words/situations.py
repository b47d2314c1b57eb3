"""What the coach says about the state of the hand and the game: what a card is played for."""

SCORE = "{score}"
SPECIAL_ENDING = "{ending}"
AHEAD = "{score}, so avoiding a bad hand counts for more than points"
BEHIND = "{score}, so a chance of a big swing counts for more than points"
GAME = ("{if}, {finish}, but {upset}, {other}", "{if}, {finish}")

ALL_MADE, AS_IT_STANDS = "if every bid is made", "as things stand"
OURS_MADE, THEIRS_MADE = "if you make your bid", "if they make their bid"
NILS_MADE, NILS_HOLD = "if no Nil fails", " and no Nil fails"
NO_PENALTY = ", with no bag penalty"
NIL_FAILS = "if {whose} Nil fails"
WE_ARE_SET, THEY_ARE_SET = "if you are set", "if you set them"
WE_BAG_OUT, THEY_BAG_OUT = "if you take the penalty", "if they take the penalty"

MAKE = ("{needs}, and so do they{same:if}", "{needs}, and {theirs}", "{needs}")
SET = (
    "{theirs}, so {set_by}",
    "{needs}, and {theirs}, so fight for every trick",
    "Your own bid looks safe{safe:if}, so play to set them: {theirs}",
    "What is left to play for is a set: {theirs}",
)
DUCK = (
    "{needs}{made:if}, and {bags}",
    "{needs}{made:if}, so any trick that you take now is a bag",
    "{needs}{lost:if}, so the best that you can do is leave them the bags",
    "{needs}{hopeless:if}, which is all but hopeless, so leave them the bags",
    "{needs}{safe:if}, which should come anyway, but {bags}",
    "{needs}, but {bags}",
    "{needs}{safe:if}, which should come anyway, and {spare}, so the danger is bags",
    "{needs}, but {spare}, and you don't want those as bags",
    "{needs}, and no more than that is wanted",
)
FEED = (
    "Your bid looks safe{safe:if}, so let them take the spare tricks: {bags}",
    "Let them take the spare tricks: {bags}",
)
GRAB = (
    "Nobody bids this hand{unbid:if}, and every trick scores 10",
    "Extra tricks are worth having here, since each one scores{scores:if}",
    "Extra tricks cost you nothing here",
)

NIL_UNMOVED = "{whose} Nil fares about the same with {rival}"
NIL_SAFE_NOW = "{ducked}"
NILS_UNMOVED = "The Nils fare about the same with {rival}"
NIL_SAFER = "It also makes {whose} Nil safer: that fails {change} if you play {rival}"
NIL_PRESSED = "It also puts pressure on {whose} Nil, which fails {change} if you play {rival}"
BID_TRADED = "That is worth a risk to your bid, which you make {change} if you play {rival}"
NIL_LOST_ANYWAY = "{whose} Nil is all but lost either way"
DEAD_WINNER = "{void}, so {card} would only have been trumped"
NIL_TRADED = "That matters more here than {whose} Nil, which fails {change} if you play {rival}"

ANY_OF_SUIT = "Any {suit:one} will do, such as {card}"
ANY = "Little rides on this: {cards:or} will do"
ANY_OF_MANY = "Little rides on this, so {card} will do"
LEAVE_IT = "{winning}, and leaving it with {under} is about as good"
AS_GOOD = "{rival} would do as well"
ONLY_SPADES = "{holds}, so you have to trump"
NO_IDEA = "No one trick explains it, but over many deals {subject} {change} if you play {rival}"
NO_IDEA_AT_ALL = "No one idea explains it, but over many deals it scores a little more than {rival}"

SETTLED = ("{score}, and {needs}, so {set_by}", "{score}, and {needs}")
WINS_THE_GAME = (
    "{how}, and that wins the game whatever follows, which {rival} doesn't",
    "{card} wins the game whatever follows, which {rival} doesn't",
)
SAVES_THE_GAME = (
    "{how}, which is your only chance: after {rival} the game is lost whatever follows",
    "If you play {rival}, the game is lost whatever follows, so {card} is your only chance",
)
BAG_RISK = "The risk is bags: {bags}"

ANY_NUDGE = "Little rides on this card. Trust your judgement."
NO_IDEA_NUDGE = "No simple rule decides this one. What does each side need, and what is still out?"
GAME_NUDGE = "Look at the score. Can one of your cards settle the game?"

# What an inference means for the play.
WAITING_BEHIND = "{likely}, waiting to beat {rival}"
ALREADY_PASSED = "{likely}, and so can't touch {card} on this trick"
WITH_PARTNER = "{likely}, so your side needn't fear it"
WITH_THE_NIL = "{likely}, and that is the card to catch the Nil with"
LEAD_THROUGH = "{likely}, and this lead makes it commit before Partner plays"
OVER_YOUR_SUIT = "{likely}, so a lead of {suit} would run into it"
