"""Explains each label on the table as a beginner first meets it in a guided hand."""

from engine.events import BagTaken, ContractMade, ContractSet, RoundEvent, events_of
from engine.legal import legal_moves
from engine.moves import NIL
from engine.public import Phase
from engine.view import SeatView


def introduction(view: SeatView) -> str:
    """What is new on the table at this moment, as Markdown, or an empty string."""
    if view.phase is Phase.BIDDING:
        nil = NIL in legal_moves(view) and view.rules.is_nil(NIL)
        return "**D** marks the dealer." + (" **Nil** is a bid of no tricks." if nil else "")
    if not view.tricks:
        bid = view.bids[view.seat] or "Nil"
        tally = f"Beside your name, **0 / {bid}** is your tricks won, out of your bid."
        return f"{tally} Your side needs {view.contract(view.side)} in all."
    if view.trick.cards or view.score:
        return ""
    latest = events_of(view, from_trick=len(view.tricks))
    earlier = {type(event) for event in events_of(view)[: -len(latest)]}
    news = [_first_time(view, event) for event in latest if type(event) not in earlier]
    return " ".join(filter(None, news)) or _SCORE_BAR.get(len(view.tricks), "")


#: By the number of tricks played.
_SCORE_BAR = {
    1: "**Us** and **Them** show each side's score, and how many more tricks it **needs**.",
    2: "Beside each score are its **bags**: tricks won beyond what a side bid.",
}


def _first_time(view: SeatView, event: RoundEvent) -> str:
    rules = view.rules
    match event:
        case ContractMade():
            return "**Made** means that a side has won as many tricks as it bid."
        case ContractSet():
            return "**Can't make** means that too few tricks are left: that side is **set**."
        case BagTaken() if rules.bag_limit and rules.bag_penalty:
            return f"Bags add up from hand to hand, and {rules.bag_limit} cost {rules.bag_penalty}."
    return ""
