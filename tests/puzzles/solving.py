"""A learner at a training page, who sends what the page's own form would send."""

import re
from html import unescape

from django.utils.html import strip_tags

from engine.legal import legal_moves
from lessons.puzzles.collection.files import shipped
from lessons.puzzles.collection.themes import Theme
from lessons.puzzles.picking import puzzles_on


def a_puzzle(bid=False, skip=0):
    """One of one move, with three choices or more; for a card, one where some card is illegal."""
    fits = (
        puzzle
        for puzzle in shipped().values()
        if puzzle.is_bid == bid
        and not puzzle.then
        and len(puzzle.options) > 2
        and (bid or len(legal_moves(puzzle.view)) < len(puzzle.view.hand))
    )
    return [next(fits) for _ in range(skip + 1)][-1]


def of_several_moves(test=lambda puzzle: True):
    return next(puzzle for puzzle in shipped().values() if puzzle.then and test(puzzle))


def a_reading(certain=True):
    return next(each for each in puzzles_on(Theme.WHO_HOLDS_IT) if each.certain == certain)


def worst(puzzle):
    return puzzle.evaluation.options[-1].move


class Page:
    def __init__(self, client, url):
        self.client = client
        self.read(client.get(url, follow=True))

    def read(self, response):
        assert response.status_code == 200, response.text
        self.html, self.context = response.text, response.context
        self.text = " ".join(unescape(strip_tags(self.html)).split())

    @property
    def address(self):
        return unescape(re.search(r'hx-post="([^"]+)"', self.html)[1])

    @property
    def result(self):
        found = re.search(r'data-result="(\w+)"', self.html)
        return found and found[1]

    def form(self, **pressed):
        fields = {}
        for name, value in re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', self.html):
            fields.setdefault(name, []).append(value)
        return {**fields, **pressed}

    def press(self, **pressed):
        headers = {"HX-Request": "true"}
        self.read(self.client.post(self.address, self.form(**pressed), headers=headers))
        return self


def solve(client, puzzle):
    return Page(client, f"/puzzles/{puzzle.id}/").press(move=puzzle.answers[0])


def miss(client, puzzle):
    return Page(client, f"/puzzles/{puzzle.id}/").press(move=worst(puzzle))
