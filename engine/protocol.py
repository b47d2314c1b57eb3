"""The line protocol: one JSON object in, one out. See docs/protocol.md."""

import json
from dataclasses import dataclass
from typing import IO, Any

from engine import ai, coach
from engine.ai.levels import Level
from engine.cards import Card
from engine.errors import MalformedError, SpadesError, quoted
from engine.fields import Request, boolean, many, one, optional, rules_of, whole
from engine.legal import legal_moves, objection
from engine.moves import move_from_json
from engine.objections import ObjectionError
from engine.position import position_from_json
from engine.scoring import score_round
from engine.words import listed

LONGEST_LINE = 64 * 1024
Reply = dict[str, Any]


@dataclass(frozen=True)
class Engine:
    """Answers requests. It keeps no state, so a request always gets the same reply."""

    level: Level = Level.EXPERT
    seed: int = 0

    def answer(self, request: object) -> Reply:
        """The reply to one decoded request. Raises `SpadesError` for a bad one."""
        if not isinstance(request, dict):
            raise MalformedError(f"A request is a JSON object, not {quoted(request)}.")
        asks = {
            "move": self._move,
            "legal": self._legal,
            "hint": self._hint,
            "grade": self._grade,
            "score": self._score,
            "show": self._show,
        }
        ask = request.get("ask", "move")
        if not isinstance(ask, str) or ask not in asks:
            raise MalformedError(f"Unknown ask {quoted(ask)}. Ask {listed(asks, 'or')}.")
        return asks[ask](request)

    def answer_line(self, line: bytes | str) -> Reply:
        """The reply to one line of JSON; a bad one gets `{"error": cause}`."""
        try:
            request = json.loads(line.decode("utf-8-sig") if isinstance(line, bytes) else line)
        except RecursionError:
            return {"error": "Bad JSON: it is nested too deeply."}
        except ValueError as error:
            return {"error": f"Bad JSON: {error}"}
        try:
            return self.answer(request)
        except SpadesError as error:
            return {"error": str(error)}

    def serve(self, source: IO[bytes], sink: IO[str]) -> None:
        """Answer each line of `source` until it ends."""
        room = LONGEST_LINE + len(b"\r\n")
        while line := source.readline(room):
            if len(line.removesuffix(b"\n").removesuffix(b"\r")) <= LONGEST_LINE:
                reply = self.answer_line(line)
            else:
                while line and not line.endswith(b"\n"):
                    line = source.readline(room)
                reply = {"error": "The line is too long: the limit is 64 KiB."}
            sink.write(json.dumps(reply) + "\n")
            sink.flush()

    def _move(self, request: Request) -> Reply:
        return {"move": ai.choose(position_from_json(request), self.level, seed=self.seed)}

    def _legal(self, request: Request) -> Reply:
        legal = legal_moves(position_from_json(request))
        in_callers_order = [card for card in many(request, "hand", Card) if card in legal]
        return {"legal": [*in_callers_order, *(m for m in legal if not isinstance(m, Card))]}

    def _hint(self, request: Request) -> Reply:
        return coach.hint(position_from_json(request), seed=self.seed, beliefs=True).to_json()

    def _grade(self, request: Request) -> Reply:
        view, move = position_from_json(request), one(request, "move", move_from_json)
        if found := objection(view, move):
            raise ObjectionError(found)
        return coach.grade(view, move, seed=self.seed).to_json()

    def _show(self, request: Request) -> Reply:
        view, card = position_from_json(request), one(request, "move", Card)
        return coach.show(view, card, seed=self.seed).to_json()

    def _score(self, request: Request) -> Reply:
        rules = rules_of(request)
        zeros = (0,) * len(rules.sides)
        hand_number = optional(request, "hand_number", whole, 1)
        score = score_round(
            rules,
            () if rules.bids_itself(hand_number) else many(request, "bids", whole),
            many(request, "tricks", whole),
            many(request, "scores", whole, zeros),
            many(request, "bags", whole, zeros),
            many(request, "blind", boolean, (False,) * rules.players),
            many(request, "reneges", whole, (0,) * rules.players),
            many(request, "sets", whole, zeros),
            hand_number,
        )
        return {
            "points": list(score.points),
            "scores": list(score.scores),
            "bags": list(score.bags),
            "sets": list(score.sets),
            "winner": score.winner,
            "items": [
                [{"kind": i.kind, "points": i.points, "label": i.label} for i in side.items]
                for side in score.sides
            ],
        }
