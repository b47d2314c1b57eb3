"""What the coach says about winning tricks, when following and when leading."""

from engine.coach.concepts import Concept
from engine.coach.words.saying import saying

_WHO = "Who is winning this trick so far, and who is still to play?"
_HOW_HIGH = "How high a card does this trick really need?"
_SPARE = "Which card will you miss least?"
_VOIDS = "Who has run out of which suit, or soon will?"
_TRUMPS = "Count the spades. Do you want them played now, or later?"
_SAFE = "Which of your suits would you rather have led to you?"

_OR_WAIT = (
    "Play {rival} instead, and {card} is trumped later {trumped}",
    "Play {rival} instead, and {card} wins a later trick only {later}",
    "If you play {rival}, Partner rescues the trick only {rescued}",
    "{rival} would let the trick go",
)
_RIVAL_WASTED = (
    "{short} and would trump {rival}",
    "{outranked}, so here it would be beaten {lost}",
    "Here {rival} would be beaten {lost}",
)

# Following.

WIN = saying(
    Concept.TAKE_THE_TRICK,
    "Take the trick with {card}",
    _WHO,
    "{beats}, and {safe}",
    _OR_WAIT,
)
TRY_TO_WIN = saying(
    Concept.TAKE_THE_TRICK,
    "Go up with {card}",
    _WHO,
    "{beats} and holds the trick {holds}",
    _OR_WAIT,
)
THIRD_HAND_HIGH = saying(
    Concept.THIRD_HAND_HIGH,
    "Third hand high: play {card}",
    "Partner has played, and one opponent is still to come. What could they do?",
    (
        "Partner has played, so it is up to you: {beats} and holds {holds}",
        "Partner has played, so it is up to you: {beats}, and makes {foe:name} pay for the trick",
    ),
    _OR_WAIT,
)
FORCE_A_HIGH_CARD = saying(
    Concept.TAKE_THE_TRICK,
    ("Trump with {card}{ruff:if}", "Put in {card}"),
    _WHO,
    "{beats}, so they must spend a higher card, which leaves your side's better placed",
    "{rival} would let them have the trick cheaply",
)
TRUMP_IN = saying(
    Concept.RUFF,
    "Trump with {card}",
    "You can't follow suit. What could still win this trick?",
    ("{beats}, and {safe}", "{beats} and holds the trick {holds}"),
    ("Throw {rival} instead, and {card} wins a later trick only {later}", *_OR_WAIT[2:]),
)
OVERTAKE_PARTNER = saying(
    Concept.THIRD_HAND_HIGH,
    "Overtake with {card}",
    "Partner is winning so far. Will that card hold?",
    (
        "{winning}, but {short} and would trump it",
        "{winning}, but {outranked:it}, and it loses {lost}",
        "{winning}, but left alone it loses {lost}",
    ),
    ("Play {card}, not {rival}, and {safe}", "{card} holds the trick {holds}; {rival} can't"),
)
OVERTAKE_TO_LEAD = saying(
    Concept.TAKE_THE_TRICK,
    "Overtake with {card}",
    "The trick is your side's. Who do you want to lead to the next one?",
    "{winning} already, but the next lead does more good from your hand than from Partner's",
)
PARTNERS_TRICKS_DONT_COUNT = saying(
    Concept.MAKE_CONTRACT,
    "Overtake with {card}",
    "Whose tricks count toward your bid under these rules?",
    "Under these rules the tricks of Partner's failed Nil don't count toward your bid",
    "{beats}, and {rival} doesn't",
)
TAKE_THE_LEAD = saying(
    Concept.CASH_A_WINNER,
    "Take the lead with {card}",
    "Who do you want to lead to the next trick?",
    "{beats}, and you want the lead: {winner:your} then wins {change} if you play {rival}",
    "{rival} would leave the next lead to somebody else",
)
HIGH_ENOUGH = saying(
    Concept.TAKE_THE_TRICK,
    "Play high enough: {card}",
    _HOW_HIGH,
    "{rival} is high enough for now, but {foe:name} is still to play and beats it {lost}",
    (
        "Play {card}, and {safe}",
        "{card} holds the trick {holds}",
        "{between}, so this forces out a higher card",
    ),
    aside="{rival} isn't high enough: it is beaten {lost}",
)
MAKE_THEM_PAY = saying(
    Concept.THIRD_HAND_HIGH,
    "Play high, with {card}",
    _HOW_HIGH,
    "{foe:name} is still to play, and {between}: don't let them win it cheaply",
    aside="Go that high because {between}",
)
TRUMP_HIGH = saying(
    Concept.RUFF_HIGH,
    "Trump high, with {card}",
    "Could anybody trump higher than you?",
    (
        "{short}, and {rival} is overtrumped {lost}",
        "{foe:name} is still to play, and {rival} is overtrumped {lost}",
    ),
    ("Play {card}, and {safe}", "{card} holds the trick {holds}"),
    aside=(
        "Go high because {short}, and {rival} is overtrumped {lost}",
        "Go high because {rival} is overtrumped {lost}",
    ),
)
WIN_CHEAPLY = saying(
    Concept.WIN_CHEAPLY,
    ("Win cheaply with {card}{lowest:if}", "Play {card}, no higher"),
    _HOW_HIGH,
    ("{beats}, and {safe}", "{beats} already, and your side takes the trick {ours}"),
    ("That saves {rival}, which wins another trick {kept}", "That saves {rival} for later"),
    aside="There is no need for {rival}: keep it for another trick",
)
TRUMP_LOW = saying(
    Concept.RUFF_LOW,
    ("Trump low, with {card}{lowest:if}", "Trump with {card}, no higher"),
    _HOW_HIGH,
    (
        "{card} is enough, as {safe}",
        "With {card}, your side wins this trick {ours}",
        "{card} may well be overtrumped, but it is the cheaper one to lose",
    ),
    ("Keep {rival}, which wins a trick of its own {kept}", "Keep {rival} for the later tricks"),
    aside=("A low one is enough{safe:if}, so save {rival}", "Keep {rival} for a trick of its own"),
)
FINESSE = saying(
    Concept.FINESSE,
    "Finesse {card}",
    "One card is missing between two of yours. Who has already played?",
    "{card} wins {holds}, unless {foe:name} has {missing} or trumps, and you still have {rival}",
    "Play {rival} now, and {missing} is left to beat {card} later",
    aside="Keep {rival}: unless {foe:name} has {missing}, you win with both",
)
PARTNER_WINNING = saying(
    Concept.PARTNER_WINNING,
    "Leave this to Partner, and play {card}",
    _WHO,
    (
        "{winning}, and {rival} is no harder to beat, so it would only take the lead from Partner"
        "{level:if}",
        "{winning}, and {safe}",
        "{winning}, and holds the trick {holds}",
        "{winning}; it may not hold, but {rival} will do more good later than here",
    ),
    (
        "Save {rival}, which wins a trick of its own {kept}",
        "Save {rival} for another trick{holds:if}",
    ),
)
SECOND_HAND_LOW = saying(
    Concept.SECOND_HAND_LOW,
    "Play low: {card}",
    "You play second. Who plays last to this trick?",
    "Partner plays last and takes this trick {partner}, so you needn't spend {rival} on it",
    ("Kept back, {rival} wins a later trick {kept}", *_RIVAL_WASTED),
)
DONT_FEED_A_TRUMP = saying(
    Concept.AVOID_A_RUFF,
    "Give up {card}",
    "Who plays after you, and what are they out of?",
    "{short} and plays after you, so {rival} would be {trumped} {lost}",
    "Kept back, it wins a later trick {kept}",
)
BETTER_LATER = saying(
    Concept.LOSE_CHEAPLY,
    "Hold back, and play {card}",
    "Will your high card do more now, or later?",
    ("{outranked}, so here it would be beaten {lost}", "{rival} would win here only {now}"),
    "Kept back, {rival} wins a later trick {kept}",
)
KEEP_TRUMP_CONTROL = saying(
    Concept.SAVE_TRUMPS,
    "Let this one go with {card}",
    "You could win this trick with a spade. What is that spade worth later?",
    (
        "{rival} wins a later trick anyway {kept}, and this way you are rid of a loser first",
        "Spending {rival} here shortens your spades: kept together they take {spades}",
        "{rival} is worth more later than on this trick",
    ),
)
LOSE_CHEAPLY = saying(
    Concept.LOSE_CHEAPLY,
    "Follow with {card}",
    _SPARE,
    (
        "{partners:if}{winning}, so keep {rival}, which wins a later trick {kept}",
        "{loses}, so keep {rival}, which wins a later trick {kept}",
        "{loses}, so give up the lower one",
    ),
    aside="Nor should you waste {rival} here",
)
THROW_A_LOSER = saying(
    Concept.DISCARD_A_LOSER,
    "Throw {card}",
    _SPARE,
    (
        "{void}, so {card} would only be trumped, while {rival} wins a trick {kept}",
        "{master}, and kept it wins a trick {kept}; {card} is less use",
        "{card} is the card that you will miss least: kept, {rival} wins a trick {kept}",
        "{outranked}, so it is the card that you will miss least; {rival} has better chances",
    ),
    aside="Keep {rival} too, which wins a trick {kept}",
)
KEEP_A_GUARD = saying(
    Concept.KEEP_A_GUARD,
    "Part with {card}",
    "Some small cards are protecting bigger ones. Which one isn't?",
    "{rival} guards {honour:your}, which then wins {change} otherwise",
    "{outranked:it}, so you need something small to play meanwhile",
    aside="Keep {rival} too, as a guard for {honour:your}",
)
MAKE_A_VOID = saying(
    Concept.MAKE_A_VOID,
    "{verb} {card}",
    "Which suit could you soon be trumping?",
    "{holds}, and the sooner you run out of them the sooner your spades can trump that suit",
    "You get to trump it {change} if you play {rival}",
    aside="Choosing {card} over {rival} also lets you trump that suit sooner",
    merit="It also helps that {holds}, so you may soon be trumping that suit",
)
SAVE_A_TRUMP = saying(
    Concept.SAVE_TRUMPS,
    "Keep your spades, and {verb} {card}",
    _TRUMPS,
    (
        "{outranked}, so your spades do better when others lead them, or as trumps",
        "Kept, {rival} can trump {suit}: you get that chance {change} otherwise",
        "Kept for later, {rival} wins a trick {change} otherwise",
    ),
)

# Leading.

CASH_NOW = saying(
    Concept.CASH_A_WINNER,
    "Cash {card} now",
    "Which of your cards is a winner now, but may not be later?",
    (
        "{master}, but {out}: it wins now {now}, and if you wait it is trumped {trumped}",
        "{master}, so it wins now {now}; if you wait, it is trumped {trumped}",
        "{master}, so it wins now {now}, and you may not get the chance again",
    ),
    "If you play {rival}, it takes a trick only {later}",
    aside="Don't lead {rival} first: {card} may not win later",
    merit=(
        "Besides, {master}, and it may be trumped if you wait",
        "Besides, {card} may be trumped if you wait",
    ),
)
KEEP_THE_LEAD = saying(
    Concept.CASH_A_WINNER,
    "Start with {card}",
    "Which lead keeps you on lead?",
    (
        "{master}, so it wins {now}, and you are still on lead for {winner:your}",
        "{master}, so it wins {now}, and you still choose the next lead",
    ),
    "{rival} hands them the trick {lost}",
    aside="Don't start with {rival}, which loses the trick {lost}",
)
DRAW_TRUMPS = saying(
    Concept.DRAW_TRUMPS,
    "Draw spades with {card}",
    _TRUMPS,
    (
        "{short}, and would trump {winner:your} unless you take their spades out first",
        "{out}, and each one drawn is one that can't trump {winner:your}",
    ),
    (
        "{winner} then wins {change} if you lead it now{same:if}",
        "{winner} then wins {change} if you play {rival}",
    ),
    merit="{card} also draws spades that could trump {winner:your}",
)
STOP_THEIR_RUFFS = saying(
    Concept.DRAW_TRUMPS,
    "Attack their spades with {card}",
    _TRUMPS,
    (
        "{short}, so take out those spades before they win by trumping",
        "Spades that fall on this trick can't win another by trumping",
    ),
    "{foe:name} gets to trump {suit} {change} if you play {rival}",
    merit="{card} also draws spades that {foe:name} could use to trump {suit}",
)
TOP_SPADE_FIRST = saying(
    Concept.DRAW_TRUMPS,
    "Lead {card} from the top",
    _TRUMPS,
    "{master}, so it draws spades and keeps you on lead",
    "{rival} would lose this trick {lost}",
    aside="Start from the top, since {rival} loses the trick {lost}",
)
AVOID_A_RUFF = saying(
    Concept.AVOID_A_RUFF,
    "Stay off {suit}, and lead {card}",
    _VOIDS,
    (
        "{short}, so {rival} would be trumped {trumped}",
        "{out}, so {rival} would be trumped {trumped}",
    ),
    aside="Avoid {rival}, which is trumped {trumped}",
)
GIVE_A_RUFF = saying(
    Concept.GIVE_A_RUFF,
    "Lead {card} for Partner to trump",
    _VOIDS,
    "{short}, and takes this trick with a spade {trumps}",
    "{rival} gives no such chance",
    merit="Besides, {short}, and may trump {card}",
)
LEAD_TO_PARTNER = saying(
    Concept.SAFE_LEAD,
    "Lead {card} toward Partner",
    "Where are Partner's high cards likely to be?",
    (
        "{likely}, and Partner takes this trick {change} if you play {rival}",
        "{bids} and should still have high cards, so takes this trick {change} if you play {rival}",
        "Partner takes this trick {change} if you play {rival}",
    ),
    merit=("Besides, {likely}", "{card} also gives Partner a good chance of this trick"),
)
SPARE_PARTNERS_TRUMPS = saying(
    Concept.SAVE_TRUMPS,
    "Leave spades alone, and lead {card}",
    _TRUMPS,
    (
        "{short}, and {rival} would pull out a spade that Partner could trump with",
        "{rival} would pull out Partner's spades too, and those win more by trumping",
    ),
)
DRIVE_OUT = saying(
    Concept.LEAD_A_SEQUENCE,
    "Work on {suit} with {card}",
    "Which of your suits has a winner waiting behind a higher card?",
    (
        "{equals}, so they can force out {higher}; the next then wins {change} if you play {rival}",
        "Once {higher:or} has been forced out, {honour:your} wins {change} if you play {rival}",
    ),
    aside="{card} also builds up your {suit}, which {rival} doesn't",
    merit=(
        "Meanwhile {equals}, so {card} forces out {higher:or} and sets up the next",
        "Meanwhile {card} works to force out {higher:or}, and sets up {honour:your}",
    ),
)
WAIT_FOR_THE_SUIT = saying(
    Concept.SAFE_LEAD,
    "Lead {card}, and leave {honour:your} alone",
    _SAFE,
    "{outranked}, so it does best when somebody else leads the suit",
    (
        "{honour} then wins {change} if you lead it now{same:if}",
        "{honour} then wins {change} if you lead {rival}",
    ),
    aside="Leave {suit} alone: {honour:your} does better when others lead them",
)
KEEP_THE_TENACE = saying(
    Concept.FINESSE,
    "Wait in {suit}, and lead {card}",
    _SAFE,
    "{missing} is still out between {top:your} and {honour}, so let others lead the suit",
    "{honour} then wins {change} if you lead {rival}",
    aside="Leave {suit} alone, and let the lead come to {top:your} and {honour}",
)
KEEP_THE_MASTER = saying(
    Concept.SAFE_LEAD,
    "Lead {card}, and hold {rival} back",
    "Which of your winners can wait?",
    (
        "{trump:if}{rival} will win whenever you like, so keep it to get the lead back",
        "Led now, {rival} catches only small cards and clears the way for theirs",
    ),
    aside="{rival} can wait",
)
FORCE_A_TRUMP = saying(
    Concept.FORCE_A_TRUMP,
    "Make them trump {card}",
    _VOIDS,
    "{short} and must spend a spade to beat {card}, which leaves fewer to beat {winner:your}",
    "{winner} then wins {change} if you play {rival}",
)
MAKE_THEM_SPEND = saying(
    Concept.FORCE_A_TRUMP,
    "Force them with {card}",
    _VOIDS,
    "{short}, so they must use up a spade to stop it, and have one fewer for later",
    "{rival} would let them win with a card that costs them nothing{free:if}",
    merit="Meanwhile {short}, so {card} costs them a spade",
)
LEAD_SMALL = saying(
    Concept.SAFE_LEAD,
    "Lead low: {card}",
    _SAFE,
    "{outranked}, so led it is wasted; kept, it wins a trick {change} if you play {rival}",
    aside="Lead low, and keep {rival} to catch something later",
)
LEAD_HIGH = saying(
    Concept.TAKE_THE_TRICK,
    "Lead high: {card}",
    "Which lead makes them pay the most for this trick?",
    "Your side takes this trick {change} if you play {rival}",
    aside="{rival} would let them win too cheaply",
)
BEST_CHANCE_NOW = saying(
    Concept.SAFE_LEAD,
    "Try {card}",
    "Which lead gives your side the best chance of this trick?",
    "Your side takes this trick {change} if you play {rival}",
)
TWO_FOR_ONE = saying(
    Concept.DRAW_TRUMPS,
    "Lead a trump: {card}",
    _TRUMPS,
    "{out}, and theirs win fewer tricks when they must follow than when they can trump",
    "{rival} would leave them all in place",
)
PASSIVE_LEAD = saying(
    Concept.SAFE_LEAD,
    "Get off lead safely with {card}",
    "Which suit can you lead without giving anything away?",
    "{card} gives little away, while {rival} would open up {suit} and make winners for {foe:name}",
)
KEEP_BOTH_HONOURS = saying(
    Concept.FINESSE,
    "Lead small: {card}",
    "One card is missing between two of yours. Which do you keep?",
    "{missing} is still out between {top:your} and {honour}, so keep both to sit over it",
    "{honour} then wins {change} if you play {rival}",
    aside="Keep {top:your} and {honour} together, to sit over {missing}",
)

# Either.

HELPS_A_CARD = saying(
    Concept.MAKE_CONTRACT,
    "{verb} {card}",
    "Which of your cards do you hope to win with, and what does it need?",
    "What changes most is {winner:your}, which then wins a trick {change} if you play {rival}",
)
HELPS_PARTNER = saying(
    Concept.MAKE_CONTRACT,
    "Push them up with {card}",
    _WHO,
    "{beats}, so {foe:name} has to spend a higher card, which promotes Partner's {suit}",
)
