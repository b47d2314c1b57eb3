"""What the coach says about the plan for a hand."""

BIDS_SO_FAR = "The bids so far add up to {total} of {tricks} tricks"
WAIT = "The plan depends on the bids to come"
LOOK = "You may bid blind for double stakes, or look at your cards"
COUNT_SPADES = "Your bid goes by the number of spades that you hold"
COUNT = "Count aces, guarded kings, and high or long spades"

KEEP_NIL = (
    "{nil}, so lose every trick, with the highest card that is sure to lose",
    "The danger is {danger:your}: be rid of it at the first safe chance",
)
COVER = (
    "{nil}, so lead high, and overtake whenever Partner is winning",
    "The danger is {suit}, where your best cover is {weak}",
)
BREAK_NIL = (
    "{nil}, so lead low, and stay under {bidder:name}'s card",
    "Keep {lows} for that",
)

SOURCES = (
    "{needs}: look for yours from {winners}, and from {extra}",
    "{needs}: look for yours from {winners}",
    "{needs}: your best hope is {extra}",
    "{needs}, and you have no sure winner, so take any trick that is going",
)
PARTNERS_SHARE = "{bids}"
WILL_BE_TRUMPED = "The danger is that {void}, and may trump {card:your}"
MAY_BE_TRUMPED = "The danger is a trump: {holds}, so {card} had better win early"
MAY_BE_CAUGHT = "The danger is that {outranked}, so let others lead {suit}"
BAGS_NEAR = "The danger is that {bags}"
THEN_SET = "{spare}, so fight for every trick: a set is on"
THEN_DUCK = "{spare}, so duck once your bid is safe"
THEN_TAKE = "Extra tricks do no harm under these rules"

SET = ("{theirs}, so {set_by}", "Your best chances are {winners}")
TAKE = "{needs}, and extra tricks do no harm under these rules"
FEED = "{needs}, so give them the rest as bags"
DUCK = (
    "{needs}, so each extra trick is a bag",
    "{bags}",
    "Throw {winners} away if you get the chance",
)
UNBID = ("Nobody bids this hand, and every trick scores 10", "Your best chances are {winners}")
