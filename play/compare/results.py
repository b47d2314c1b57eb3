"""The results of one deal that a player may see, and where theirs stands among them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median_low

from engine.round import Round
from engine.words import count, listed
from play.compare import challenges, daily
from play.compare.field import BOTS, COACH
from play.compare.models import Caveat, Challenge, Deal, Try, round_of
from play.compare.tries import margin

MOST_REPLAYS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Result:
    key: str  #: names it in the page's address
    name: str
    points: int
    record: str
    caveats: tuple[str, ...] = ()
    is_bot: bool = False

    @property
    def round(self) -> Round:
        return round_of(self.record)


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a result stands on a daily deal."""

    text: str
    best: int | None = None  #: of the other players, if there are any
    middle: int | None = None


def own(tries: list[Try]) -> dict[Try, Result]:
    """A player's finished tries at one deal, oldest first: the first, and the latest replays."""
    firsts = [each for each in tries if each.first]
    replays = list(enumerate((each for each in tries if not each.first), 1))
    names = {each: _first_name(each, bool(replays)) for each in firsts}
    for number, each in replays[-MOST_REPLAYS_SHOWN:]:
        names[each] = f"Your replay {number}" if len(replays) > 1 else "Your replay"
    return {each: _of_try(each, name) for each, name in names.items()}


def friends(deal: Deal, player_id: int, entered: Iterable[Challenge]) -> list[Result]:
    """The results of the others in these challenges."""
    found = {
        done: _of_try(done, entrant.name)
        for challenge in entered
        for entrant in challenges.entrants(challenge)
        if (done := entrant.results.get(deal.pk)) and done.player_id != player_id
    }
    return list(found.values())


def bots(deal: Deal) -> list[Result]:
    """The coach's result and then each level's, or none until all are in."""
    records = dict(deal.bot_results.values_list("bot", "record"))
    return list(_bots(deal, records)) if records.keys() >= set(BOTS) else []


def standing(done: Try, field: list[Result]) -> Standing | None:
    """Among the other players of a daily deal or, with none, among the levels in `field`."""
    if done.deal.day is None or done.points is None:
        return None
    tries = daily.results(done.deal.day).exclude(player=done.player_id)
    others: list[int] = list(tries.values_list("points", flat=True))
    if others:
        text = _beat(done.points, others, "other player")
        return Standing(text, max(others), median_low(others))
    levels = [each.points for each in field if each.key != COACH]
    alone = "Nobody else has finished it yet, so the bots are your field."
    return Standing(f"{alone} {_beat(done.points, levels, 'bot')}" if levels else alone)


def _beat(points: int, others: list[int], noun: str) -> str:
    beaten, tied = sum(each < points for each in others), others.count(points)
    parts = [f"beat {beaten} of {count(len(others), noun)}"]
    if tied:
        parts.append(f"tied with {tied}")
    return f"You {listed(parts)}."


def _first_name(done: Try, replayed: bool) -> str:
    if Caveat.RECORD in done.caveats:
        return "The original"
    return "Your first try" if replayed else "You"


def _of_try(done: Try, name: str) -> Result:
    assert done.points is not None
    return Result(str(done.pk), name, done.points, done.record, done.labels)


def _bots(deal: Deal, records: dict[str, str]) -> Iterator[Result]:
    for bot in BOTS:
        name = "The coach" if bot == COACH else f"{bot.title()} bot"
        points = margin(round_of(records[bot]), deal.seat)
        yield Result(str(bot), name, points, records[bot], is_bot=True)
