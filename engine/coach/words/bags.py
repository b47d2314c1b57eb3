"""What the coach says about losing tricks on purpose."""

from engine.coach.concepts import Concept
from engine.coach.words.saying import saying

_WANT = "Look at the bids and the tricks so far. Do you want this trick?"
_SHED = "Look at the bids and the tricks so far. Which card could win a trick that you don't want?"
_EXIT = (
    "Keep {rival} to lose a later trick with, since {low:it}",
    "Keep {rival}, which loses more easily{lower:if}",
)

DUCK = saying(
    Concept.AVOID_BAGS,
    ("Throw {card} away{discard:if}", "Duck with {card}"),
    _WANT,
    (
        "{loses}, while {rival} would take the trick{certain:if}",
        "{loses}, while {rival} would take the trick {takes}",
    ),
    "{sure}, so you can afford to let this one go",
)
STAY_BEATABLE = saying(
    Concept.AVOID_BAGS,
    "Stay low with {card}",
    _WANT,
    "{beats}, but the lower is easier to overtake: you take the trick {change} if you play {rival}",
    aside="{rival} would be harder for them to overtake",
)
DROP_A_WINNER = saying(
    Concept.SHED_WINNERS,
    "Get rid of {card}",
    _SHED,
    (
        "{partners:if}{card} falls harmlessly under Partner's card; kept, it wins a trick {later}",
        "{doomed:if}{card} is likely to be beaten here anyway, and kept, it wins a trick {later}",
        "{loses}, so this is a safe moment to shed it: kept, it wins a trick {later}",
    ),
    _EXIT,
    aside="Part with {card} before {rival}, since it would win a trick {later}",
)
WIN_WITH_THE_HIGH_ONE = saying(
    Concept.SHED_WINNERS,
    "Win now with {card}, so as to lose later",
    _SHED,
    (
        "{certain:if}The trick is your side's either way, and kept, {card} wins another {later}",
        "Your side probably takes this trick either way, and kept, {card} wins another {later}",
    ),
    _EXIT,
    aside=(
        "Use the high one: later, {rival} can lose a trick that would only be a bag, as {low:it}",
        "Use the high one: later, {rival} can lose a trick that would only be a bag",
    ),
)
USE_IT_NOW = saying(
    Concept.SHED_WINNERS,
    "Take this one with {card}, so as to lose later",
    _SHED,
    (
        "Kept, {card} wins a later trick {later} anyway, so {rival} only puts that off",
        "Winning now uses up a card that would win later, and keeps {rival} to lose a trick with",
    ),
    _EXIT,
)
GIVE_UP_THE_LEAD = saying(
    Concept.AVOID_BAGS,
    ("Give up the lead with {card}{likely:if}", "Lead {card}"),
    "Which lead is surest to lose, while somebody can still beat it?",
    (
        "{low}, so they take the trick {loses}",
        "{short}, so {card} loses the trick {loses}",
        "They can still beat {card}, and take the trick {loses}",
    ),
    (
        "If you play {rival}, your side wins it {takes}",
        "If you play {rival}, you are still on lead {stuck}",
    ),
    aside="{rival} is likelier to win this trick",
    merit="Meanwhile {card} loses this trick {loses}{likely:if}",
)
LOSE_IT_WHILE_YOU_CAN = saying(
    Concept.SHED_WINNERS,
    "Lead {card} while it can still lose",
    _SHED,
    (
        "{outranked}; wait, and it wins a trick {later}",
        "{short} and may trump {card} now; wait, and it wins a trick {later}",
    ),
    _EXIT,
    aside="Lose {card} now, and keep {rival}, which is easier to lose later",
)
WINNER_FIRST = saying(
    Concept.SHED_WINNERS,
    "Take {card} first",
    "Which order leaves you able to get off lead?",
    (
        "{card} is sure to win some time{sure:if}, so use it while {exit} can get you off lead",
        "{card} will probably win some time, so use it while {exit} can get you off lead",
    ),
)
HIGH_BEFORE_LOW = saying(
    Concept.SHED_WINNERS,
    "Be rid of {card} first",
    _SHED,
    (
        "{card} is likelier to win a trick that you don't want, so keep {rival}: {low:it}",
        "{card} is likelier to win a trick that you don't want, so keep {rival} to lose one with",
    ),
    aside="Keep {rival}, the better card for losing a later trick",
)
KEEP_AN_EXIT = saying(
    Concept.SHED_WINNERS,
    "{verb} {card}",
    _SHED,
    (
        "{rival} is your way to lose a trick later, since {low:it}",
        "{rival} is what lets you stay under their {suit} later",
    ),
    "With it kept, {winner:your} wins an unwanted trick {change} if you play {rival}{same:if}",
    aside="Keep {rival} to lose a later trick with",
)
