"""All that the last release offered is still offered. See docs/interface.md."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.interface import surface

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


@pytest.mark.parametrize("section", surface.LISTS)
def test_nothing_released_is_missing(section):
    assert sorted(set(RELEASED[section]) - set(surface.LISTS[section]())) == []


def test_released_python_names_keep_their_promises():
    broken = []
    for name, promised in RELEASED["python"]:
        try:
            offered = surface.promise(look_up(name))
        except (ImportError, AttributeError) as error:
            broken.append(f"{name}: {error}")
        else:
            if not keeps(promised, offered):
                broken.append(f"{name} was {promised}, and is {offered}")
    assert not broken, "\n".join(broken)


def look_up(name):
    module, _, path = name.partition(":")
    outer, _, member = path.partition(".")
    value = getattr(import_module(module), outer)
    return surface.member_of(value, member) if member else value


def keeps(promised, offered):
    if "parameters" in promised:
        return "parameters" in offered and takes(promised["parameters"], offered["parameters"])
    if "bases" in promised:
        return set(promised["bases"]) <= set(offered.get("bases", ()))
    return promised.items() <= offered.items()


def takes(old, new):
    """Whether every call that fitted the old parameters means the same with the new."""

    def name(word):
        return word.partition("=")[0]

    def positional(words):
        first_star = next((i for i, word in enumerate(words) if word[0] == "*"), len(words))
        return [name(word) for word in words[:first_star]]

    same_order = positional(new)[: len(positional(old))] == positional(old)
    all_kept = all(word in new or word in map(name, new) for word in old if word != "*")
    none_required = all(word in old or "=" in word or word[0] == "*" for word in new)
    return same_order and all_kept and none_required


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        (lambda view, level=1, *, seed=0: 0, True),
        (lambda view=None, level=1, more=2, *, seed=0, effort=1: 0, True),
        (lambda view, level=1, seed=0: 0, True),
        (lambda seat, level=1, *, seed=0: 0, False),
        (lambda view, level=2, *, seed=0: 0, False),
        (lambda view, level, *, seed=0: 0, False),
        (lambda view, *, level=1, seed=0: 0, False),
        (lambda view, more=2, level=1, *, seed=0: 0, False),
        (lambda view, level=1, *, seed=0, effort: 0, False),
        (lambda view, level=1: 0, False),
    ],
)
def test_only_additions_to_a_signature_pass(new, fits):
    assert takes(["view", "level=1", "*", "seed=0"], surface.parameters(new)) is fits
