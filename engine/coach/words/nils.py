"""What the coach says about playing a Nil, covering one and breaking one."""

from engine.coach.concepts import Concept
from engine.coach.words.saying import saying

# Your own Nil.

_SHED = "You bid Nil. Which card would you least like to be left with?"

STAY_UNDER = saying(
    Concept.KEEP_NIL,
    ("Discard {card}{discard:if}", "Stay under with {card}"),
    "You bid Nil. Which of your cards are sure to lose this trick?",
    (
        "{nil}, and {loses}; {rival} would take the trick and break your Nil{certain:if}",
        "{nil}, and {loses}; {rival} would be left winning the trick {fails}",
        "{nil}, and {loses}; {rival} would run a needless risk of winning the trick",
    ),
)
EASIER_TO_COVER = saying(
    Concept.KEEP_NIL,
    ("Go as low as you can, with {card}{lowest:if}", "Keep it low with {card}"),
    "You bid Nil. Which card is the easiest for the others to overtake?",
    "{nil}, so somebody must beat your card: you win this trick {change} if you play {rival}",
)
SHED_DANGER = saying(
    Concept.SHED_DANGER,
    "Shed {card}",
    _SHED,
    (
        "{nil} and this trick is safe, so shed a danger: kept, {card} sinks the Nil {sinks}",
        "{nil} and {loses}, so be rid of the higher one while it is safe",
    ),
    (
        "Keep {rival} to stay under with later, since {low:it}",
        "{rival} can wait, since you have {beneath} to play first",
        "{rival} is easier to lose later{lower:if}",
    ),
    aside="Of the safe cards, be rid of {card} and keep {rival}, which is less of a risk",
)
SHORTEN_THE_DANGER = saying(
    Concept.SHED_DANGER,
    "Throw {card} away",
    _SHED,
    "{nil}, and {suit} are your weak suit: they sink the Nil {change} if you throw {rival}",
    aside="Throw it before {rival}, because {suit} are the bigger risk to your Nil",
)
EMPTY_A_SUIT = saying(
    Concept.SHED_DANGER,
    "Run out of {suit}: play {card}",
    _SHED,
    "{nil} and {holds}; once out of them, you can throw {danger:your} when they are led",
    "{danger} then sinks the Nil {change} if you play {rival}",
    aside="Choose {card} over {rival}: once out of {suit}, you can throw {danger:your} away",
)
KEEP_A_LOW_ONE = saying(
    Concept.SHED_DANGER,
    "Let {card} go",
    _SHED,
    "{nil}, and need {rival} to play under a lead of {suit}, or {danger:your} is exposed",
    aside="Keep {rival} to play under a lead of {suit}",
)
NO_LOW_CARD = saying(
    Concept.SHED_DANGER,
    "Start on your {suit}: throw {card}",
    _SHED,
    "{nil}, and your lowest {suit:one} is {lowest}, while {beneath} protects your {kept}",
    aside="Throw it before {rival}, since {beneath} protects your {kept}",
)
RISK_IT_NOW = saying(
    Concept.SHED_DANGER,
    "Risk {card} now",
    _SHED,
    "{nil}, and somebody beats {card} on this trick {beaten}; kept, it sinks the Nil {sinks}",
    "That leaves you {rival} for a round when you may have no help",
)
NIL_LEAD = saying(
    Concept.NIL_LEAD,
    "Lead {card}",
    "You bid Nil. Which lead is surest to be beaten?",
    "{nil}, so somebody has to beat your lead: you win the trick {change} if you play {rival}",
)

# Partner's Nil.

_LOOK = "Partner bid Nil. Is Partner safe on this trick?"
_SHELTER = "Partner bid Nil. Which lead is the easiest for Partner to stay under?"

RESCUE = saying(
    Concept.COVER_NIL,
    "Cover with {card}",
    _LOOK,
    "{nil}, and {winning} this trick",
    (
        "{last}, so {rival} would let the Nil fail",
        "If you play {rival}, the opponents would leave Partner with it {fails}",
    ),
)
RAISE_THE_BAR = saying(
    Concept.COVER_NIL,
    "Shelter Partner with {card}",
    _LOOK,
    "{nil} and is still to play; the higher the winning card, the easier it is to stay under",
    "Partner wins this trick {change} if you play {rival}",
    aside="{rival} would give Partner less room to stay under",
)
LET_PARTNER_SHED = saying(
    Concept.COVER_NIL,
    "Go high, with {card}",
    _LOOK,
    "{nil} and is still to play, so can drop a dangerous {suit:one} under {card}",
    "The Nil then fails on a later {suit:one} {change} if you play {rival}",
    aside="{rival} would give Partner less room to drop a high card",
)
SAVE_COVER = saying(
    Concept.SAVE_COVER,
    "{verb} {card}, and save your cover",
    _LOOK,
    (
        "{nil}, but {beats} already, so keep {rival} for when Partner is in trouble in {suit}",
        "{nil}, but {safe}, so keep {rival} for when Partner is in trouble in {suit}",
        "{nil}, and will need {rival} more on a later round of {suit}",
    ),
    "With it still in your hand, the Nil fails in that suit {change} if you play {rival}",
    aside="Keep {rival} to cover Partner another time",
)
SAVE_A_TRUMP = saying(
    Concept.SAVE_COVER,
    "Keep your spades, and {verb} {card}",
    _LOOK,
    "{nil}, and {rival} can rescue Partner later in any suit that you have run out of",
)
VOID_TO_COVER = saying(
    Concept.SAVE_COVER,
    "Run out of {suit}: {verb} {card}",
    _LOOK,
    "{nil} and {holds}; once you are out of them you can rescue Partner by trumping that suit",
    "The Nil then fails in {suit} {change} if you play {rival}",
)
TAKE_CONTROL = saying(
    Concept.COVER_LEAD,
    "Win the lead with {card}",
    "Partner bid Nil. Who do you want to lead to the next trick?",
    "{nil}, and on lead you can choose a safe suit; otherwise {foe:name} leads and attacks it",
)
LEAD_FOR_A_DISCARD = saying(
    Concept.COVER_LEAD,
    "Give Partner a discard with {card}",
    _SHELTER,
    "{short}, and so can throw away a card that endangers the Nil{nil:if}",
    "A lead of {rival} gives no such chance",
    merit="Meanwhile {short}, and gets a discard",
)
LEAD_HIGH = saying(
    Concept.COVER_LEAD,
    "Lead {card} as shelter",
    _SHELTER,
    (
        "{nil}, and {master}, so Partner can drop a dangerous {suit:one} under it",
        "{nil}, and can more easily stay under {card} than under {rival}",
    ),
    (
        "Partner wins this trick {now} if you play {rival}",
        "The Nil then fails in {suit} {later} if you play {rival}",
    ),
    aside="{rival} would give Partner less shelter",
    merit="Meanwhile {master}, so Partner is safe under it",
)

# An opponent's Nil.

_STICK = "{bidder:name} bid Nil. Could {bidder:name} be made to win this trick?"
_TROUBLE = "{bidder:name} bid Nil. Which lead gives {bidder:name} the most trouble?"

LEAVE_THEM_WINNING = saying(
    Concept.DUCK_UNDER_NIL,
    ("Discard {card}, and don't trump{discard:if}", "Slip under with {card}"),
    _STICK,
    (
        "{nil} and {winning}; {last}, so staying under it breaks the Nil",
        "{nil} and {winning}; stay under it, and the Nil goes down on this trick {fails}",
    ),
    "{rival} would rescue {bidder:name}",
)
KEEP_THE_TRICK_LOW = saying(
    Concept.DUCK_UNDER_NIL,
    "Keep the trick low with {card}",
    _STICK,
    "{nil} and is still to play, and {rival} would be easier to stay under",
    "{bidder:name} wins this trick {change} if you play {rival}",
    aside="{rival} would give {bidder:name} more room to duck",
)
KEEP_LOW_CARDS = saying(
    Concept.KEEP_LOW_CARDS,
    ("Trump with {card}, and keep {rival}{ruff:if}", "Play {card}, and keep {rival}"),
    "{bidder:name} bid Nil. Which cards will you need against it later?",
    (
        "{nil}, and {low}: keep it to get under {bidder:name} later",
        "{nil}, so keep {rival} to get under {bidder:name} later",
    ),
    "The Nil then fails on a later {suit:one} {change} if you play {rival}",
    aside="Keep {rival} to get under {bidder:name}'s Nil later",
)
DROP_THE_RESCUE_CARD = saying(
    Concept.KEEP_LOW_CARDS,
    "Get {card} out of the way",
    "{bidder:name} bid Nil. Which of your cards might rescue it by accident?",
    "{nil}, and if you keep {card} you may be forced to overtake {bidder:name} with it",
    "The Nil fails on a later {suit:one} {change} if you play {rival}",
)
WIN_TO_ATTACK = saying(
    Concept.LEAD_AT_NIL,
    "Grab the lead with {card}",
    "{bidder:name} bid Nil. Who do you want on lead?",
    (
        "{nil}, and on lead you can attack it with {weapon:your}",
        "{nil}, and you want to be the one who leads at it",
    ),
    "Otherwise {foe:name} leads next and can protect it",
)
LEAD_AT_THEM = saying(
    Concept.LEAD_AT_NIL,
    "Attack the Nil with {card}",
    _TROUBLE,
    (
        "{nil}, and {low}, so {bidder:name} may have to play over it",
        "{nil}, and {card} is harder to stay under than {rival}{lower:if}",
        "{nil}, and {suit} are the likeliest weak spot",
    ),
    (
        "{short} and can't cover by following suit",
        "{bidder:name} wins this trick {change} if you play {rival}",
    ),
    aside="{rival} would be easier for {bidder:name} to duck",
)
NO_FREE_DISCARD = saying(
    Concept.LEAD_AT_NIL,
    "Make {bidder:name} follow to {card}",
    _TROUBLE,
    "{nil}, and {short}: on {rival} a dangerous card could be thrown away",
)
WEAR_DOWN = saying(
    Concept.LEAD_AT_NIL,
    "Wear down their {suit} with {card}",
    _TROUBLE,
    "{nil}, and each round of {suit} uses up a low card there, or a high card that covers",
    "The Nil fails on a later {suit:one} {change} if you play {rival}",
)
NO_SHELTER = saying(
    Concept.LEAD_AT_NIL,
    "Leave {suit} alone, and lead {card}",
    _TROUBLE,
    "{nil}, and could drop a dangerous {suit:one} safely under {rival}",
    "Left holding it, {bidder:name} wins a trick with a {suit:one} {change} if you play {rival}",
    aside="{rival} would let {bidder:name} drop a dangerous card under it",
)
