"""Whether a learner's move answers a decision."""

from collections.abc import Sequence

from engine import coach
from engine.ai import Estimate
from engine.cards import Card
from engine.legal import failure_to_follow, honest_moves
from engine.moves import LOOK, Move
from engine.notation import move_text
from engine.view import SeatView
from lessons.core.bots import valuation
from lessons.core.schema import Decision, MoveSet, Teaches

#: A card within this many points of the best is as good. A bid's margins are twice a card's.
AS_GOOD = 2.0


def named(view: SeatView, move: Move) -> str:
    """A move as the subject or object of a sentence."""
    if move == LOOK:
        return "looking first"
    text = move_text(view.rules, move)
    return f"the {text}" if isinstance(move, Card) else f"a bid of {text}"


def scale(move: Move) -> float:
    return 1.0 if isinstance(move, Card) else 2.0


def move_set(name: MoveSet, view: SeatView) -> tuple[Move, ...]:
    """The moves that a word such as `legal` stands for. Cards that touch count alike."""
    legal = honest_moves(view)
    pack = view.rules.pack
    cards = [move for move in legal if isinstance(move, Card)]
    cards.sort(key=lambda card: (pack.is_trump(card), pack.strength(card)))
    winning = [card for card in cards if view.would_overtake(card)]
    rising: Sequence[Move] = cards or [move for move in legal if move != LOOK]
    match name:
        case MoveSet.LEGAL:
            return legal
        case MoveSet.WINNING:
            return tuple(winning)
        case MoveSet.LOSING:
            return tuple(card for card in cards if card not in winning)
        case MoveSet.CHEAPEST:
            return view.equals(winning[0])[::-1] if winning else ()
        case MoveSet.LOWEST:
            return tuple(rising[:1])
        case MoveSet.HIGHEST:
            return tuple(rising[-1:])


def listed_answers(decision: Decision, view: SeatView) -> tuple[Move, ...]:
    """The author's right answers, the model answer first."""
    if isinstance(decision.accept, MoveSet):
        return move_set(decision.accept, view)
    return decision.accept


def touches(view: SeatView, move: Move, answers: tuple[Move, ...]) -> bool:
    """Whether a card is provably the equal of one of the answers."""
    return isinstance(move, Card) and not set(view.equals(move)).isdisjoint(answers)


def as_good(option: Estimate, answer: Estimate) -> bool:
    """Whether a move is about as good as the best answer, allowing for the sampling's noise."""
    noise = 2 * max(option.error, answer.error)
    return answer.points - option.points < max(AS_GOOD * scale(option.move), noise)


def accepts(decision: Decision, teaches: Teaches, view: SeatView, move: Move) -> bool:
    """The author's answers are right, and where judgement is taught so is any move as good.

    A move that the author called wrong is wrong, however good it is.
    """
    answers = listed_answers(decision, view)
    if move in answers:
        return True
    honest = honest_moves(view)
    if teaches is not Teaches.JUDGEMENT or move not in honest:
        return False
    if move in decision.replies or move in decision.watch[:1]:
        return False
    if touches(view, move, answers):
        return True
    options = {option.move: option for option in valuation(view).options}
    best = next((option for option in options.values() if option.move in answers), None)
    return best is not None and move in options and as_good(options[move], best)


def reply_to_wrong(
    decision: Decision, teaches: Teaches, view: SeatView, move: Move, model: Move
) -> str:
    """The author's reply to a legal but wrong move. Where they wrote none, the coach's."""
    if move in decision.replies:
        return decision.replies[move]
    if isinstance(move, Card) and (renege := failure_to_follow(view, move)):
        return renege.message
    if decision.otherwise:
        return decision.otherwise
    why = decision.help or "Have another go."
    if teaches is Teaches.JUDGEMENT and model in honest_moves(view):
        found = valuation(view)
        if found.of(model).points > found.of(move).points:
            why = coach.reason_for(view, model, move, evaluation=found).text
    return f"Not {named(view, move)}. {why}"
