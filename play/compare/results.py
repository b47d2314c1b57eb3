"""The results of one deal that a player may see, and where theirs stands among them."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median_low

from engine.round import Round
from engine.words import count, listed
from play.compare import challenges, daily
from play.compare.field import BOTS, COACH
from play.compare.models import Caveat, Challenge, Deal, Try, round_of
from play.compare.tries import margin
from play.models import Player


@dataclass(frozen=True, slots=True)
class Result:
    key: str  #: names it in the page's address
    name: str
    points: int
    record: str
    caveats: tuple[str, ...] = ()

    @property
    def round(self) -> Round:
        return round_of(self.record)


@dataclass(frozen=True, slots=True)
class Standing:
    """Where a result stands on a daily deal."""

    text: str
    best: int | None = None  #: of the other players, if there are any
    middle: int | None = None


def own(deal: Deal, player: Player) -> dict[Try, Result]:
    """A player's finished tries at a deal: the first, and then each replay."""
    finished = deal.tries.filter(player=player).exclude(finished_at=None)
    first, *replays = finished.order_by("-first", "started_at")
    names = {first: _first_name(first, bool(replays))}
    for number, each in enumerate(replays, 1):
        names[each] = f"Your replay {number}" if len(replays) > 1 else "Your replay"
    return {each: _of_try(each, name) for each, name in names.items()}


def friends(deal: Deal, player: Player, entered: Iterable[Challenge]) -> dict[Result, Try]:
    """The others' results in these challenges, each with the player's own try there."""
    found: dict[Try, tuple[Result, Try]] = {}
    for challenge in entered:
        everyone = challenges.entrants(challenge)
        me = challenges.entrant_of(player, everyone)
        for duel in challenges.duels(me, everyone, [deal]) if me else ():
            for _, ours, theirs in duel.hands:
                found[theirs] = _of_try(theirs, duel.rival.name), ours
    return dict(found.values())


def bots(deal: Deal) -> list[Result]:
    """The coach's result and then each level's, or none until all are in."""
    records = dict(deal.bot_results.values_list("bot", "record"))
    if records.keys() < set(BOTS):
        return []
    return [_of_bot(str(bot), records[bot], deal.seat) for bot in BOTS]


def standing(done: Try, field: list[Result]) -> Standing | None:
    """Among the other players of a daily deal or, with none, among the levels in `field`."""
    if done.deal.day is None or done.points is None:
        return None
    tries = daily.results(done.deal.day).exclude(player=done.player_id)
    others = [points for points in tries.values_list("points", flat=True) if points is not None]
    if others:
        text = _beat(done.points, others, "other player")
        return Standing(text, max(others), median_low(others))
    levels = [each.points for each in field if each.key != COACH]
    alone = "Nobody else is in the standings yet, so the bots are your field."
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


def _of_bot(bot: str, record: str, seat: int) -> Result:
    name = "The coach" if bot == COACH else f"{bot.title()} bot"
    return Result(bot, name, margin(round_of(record), seat), record)
