"""What the coach says about bids."""

from engine.coach.handcount import Cause

COUNT_NUDGE = "Count suit by suit: aces, guarded kings, then high and long spades."
TABLE_NUDGE = "Count your hand, then think about what the bids so far do to it."
SCORE_NUDGE = "Look at the score. What would win or lose the game?"
NIL_NUDGE = "Before you count winners, look at your spades, and at your lowest card in each suit."
BLIND_NUDGE = "A blind bid doubles the stakes on cards that you haven't seen. Look at the score."
FORCED_NUDGE = "The rules leave you only one bid. Which?"

COUNT = "{count}"

#: What each adjustment says when it moves the count, and when the bid shows that it doesn't.
ADJUSTED = {
    Cause.PARTNERS_OFFER: "Partner's offer adds {size}, which makes {total}",
    Cause.PARTNERS_NIL: "{nil}, so your bid is the whole contract, and covering Partner will win "
    "you tricks: add {size}",
    Cause.THEIR_NIL: "{nil} and will be ducking, so middling cards win more often: add {size}",
    Cause.CROWDED: "{bids}, so with yours the table will be full: take off {size}",
    Cause.ROOMY: "{bids}, so there are tricks going spare: add {size}",
}
NOT_ADJUSTED = {
    Cause.PARTNERS_NIL: "{nil}, so your bid is the whole contract, and some high cards may go on "
    "covering Partner: add nothing",
    Cause.THEIR_NIL: "{nil}, but you will be playing low to break it, so add nothing for that",
}

ROUND_DOWN = "Round the half down, since a set costs more than an extra trick"
LEVEL = (
    "{cards} may bring one more between them, so it is a toss-up",
    "{card} may bring one more, so it is a toss-up",
    "{doubt} is no certainty, so it is a toss-up",
    "The hand does equally well with {bid} or {other}",
)
AT_LEAST = "Still, {bid} is the lowest number that you can bid"
STRETCH = (
    "{cards} are real chances too, and played out the hand takes {mean} tricks, so go to {bid}",
    "{card} also wins {odds}, and played out the hand takes {mean} tricks, so go to {bid}",
    "{cards} are real chances too, so go to {bid}",
    "Played out, its middling cards bring the hand to {mean} tricks, so go to {bid}",
    "Go to {bid}: Partner usually has a trick to spare, and bidding it saves a bag{partner:if}",
    "Go to {bid}, since a trick that you take without bidding it is only a bag",
)
DOUBTS = (
    "But {holds}, so {card} wins only {odds}",
    "But {cards} are far from certain",
    "But {card} wins only {odds}",
    "But a small spade takes a trick only if it isn't drawn or overtrumped{spades:if}",
)
RESERVE = (
    "Played out, the hand averages {mean} tricks, so settle for {bid}",
    "Partner has still to add to it{partner:if}, and there are only so many tricks, so "
    "leave room with {bid}",
    "Nothing else would make up for a trick that goes missing, so hold something back: "
    "with {bid} your side makes its contract {made} with {usual}",
    "One trick short would set the whole contract, so keep one in reserve with {bid}",
)
BAGS_NEAR = "{bags}, so bid the hand to the full: {bid}"
BOARD = "Your side must bid at least {board}, so {bid} is the least that the rules allow"
CAP = "The rules allow you no more than {bid}"
TEN_BID = "{bid} brings the contract to 10, which is worth {worth}, so it pays to stretch"
NOT_TEN = "One more would risk {cost} on a contract of 10, so stop at {bid}"

GAME = (
    "If every bid is made, then with {other} {short}; with {bid}, {finish}",
    "If every bid is made, {finish}{lost:if}, so you need them to go wrong",
    "If every bid is made, then with {bid} {finish}",
    "{score}, and {reaches}",
    "{score}, and {to_go}",
)
SCORE_CALLS = "Anything less is not enough at this score"
GAMBLE = "{score}, so you need a big hand, and a gamble is worth it"
STRETCH_FOR_THE_GAME = "So the score calls for {bid}, though it is a stretch"
SAFE_FOR_THE_GAME = "But a safe contract matters more than points now, so the score calls for {bid}"
FEED_BAGS = "But {bags}, so bid only {bid}, and duck to hand them the spare tricks"

TOO_HIGH = "With {rival} your side makes its contract {change} with {bid}"
TOO_LOW = (
    "{rival} plays for {less} fewer points, and turns a winner into a bag{bags:if}",
    "{rival} plays for {less} fewer points",
)

NIL_SAFE = (
    "Your highest spade is {spade}, and you can stay under with {lows}",
    "You have no spades{none:if}, and can stay under with {lows}",
    "Your highest spade is {spade}, and your short suits will give you discards",
    "You have no spade to be stuck with",
)
NIL_RISK = (
    "The main risk is {danger}, yet Nil comes home {odds}, for {points} points",
    "Nil comes home {odds}, for {points} points",
)
NIL_GUARDED = "You have small cards to play before {honours}"
NIL_COVER = "{bids}, so there should be high cards to cover you"
NIL_UNSAFE = (
    "Nil is too risky: {sure}",
    "Nil would fail {fails}, most often because {danger} wins a trick",
    "Nil would fail {fails}",
)
NIL_LEVEL = "Nil is as good a bet: it comes home {odds}"
NIL_NO_COVER = "{nil} too, so nobody would cover either of you"
NIL_PASS = "You will also pass Partner your worst {cards}"
NIL_NOTED = "{nil} as well"

SUICIDE = "In Suicide, a number from you would force Partner to bid Nil"
WHIZ = "In Whiz you bid Nil or your number of spades, and {holds}"
LOOK = "{score}, and {rival} doubles the stakes on cards that you haven't seen, so look first"
BLIND = "{score}, so a gamble is worth it: {bid} pays double"
BLIND_NUMBER = "On cards that you haven't seen, {bid} does better on average than {rival}"

OFFER_MORE = "Your middling cards are worth a little more than that"
OFFER_LESS = "Not all of those are certain, so promise a little less"
POSSIBLE = "The possible tells Partner about a trick that you can't promise"
NO_POSSIBLE = "Partner adds your offer to their own count"
MISDEAL_NUDGE = "How many spades do you hold, and what do the rules let you do about it?"
THROW_IN = "{void}, and an average new hand is worth more than this one"

GIVE_NUDGE = "You bid Nil. Which of your cards are the likeliest to win a trick?"
GIVE = (
    "{card} would win a trick for certain{sure:if}, and in Partner's hand it is cover",
    "{card} is a trump{trump:if}, the hardest kind of card to lose",
    "Without {card} you have no {suit}{empties:if}, and get a discard whenever they are led",
    "{card} is high enough to be left winning a trick{high:if}",
    "{card} goes to shorten your {suit}",
)
RETURN_NUDGE = "Partner bid Nil. Which cards can Partner lose with, and which do you need as cover?"
RETURN = (
    "Partner passed you a {suit:one}{weak:if}, so may need {card} to duck with in that suit",
    "Without {card} you have no {suit}{empties:if}, and can cover that suit by trumping",
    "{card} is low enough for Partner to duck with{low:if}",
    "{card} is what you can best spare",
)
PASS_ODDS = "The Nil then comes home {odds}"
