import pytest
from hypothesis import given

from engine.cards import Suit, cards
from engine.describe import PRESET_BLURBS, PRESET_NAMES, differences_in_words, rules_name
from engine.errors import RulesError
from engine.rules import CLASSIC, OPTIONS, PRESETS, Rules, nearest_preset
from tests.games import EVERY_OPTION_VALUES, every_rules


@pytest.mark.parametrize(
    ("deck", "players", "top", "lowest", "left_out", "tricks"),
    [
        ("classic", 4, "AS KS", "2S", "", 13),
        ("jja", 4, "BJ LJ AS", "2S", "2H 2D", 13),
        ("jjd", 4, "BJ LJ 2S AS", "3S", "2H 2D", 13),
        ("jjdd", 4, "BJ LJ 2D 2S AS", "3S", "2H 2C", 13),
        ("classic", 3, "AS KS", "2S", "2C", 17),
        ("jja", 3, "BJ LJ AS", "2S", "", 18),
        ("jjd", 3, "BJ LJ 2S AS", "3S", "", 18),
        ("jjdd", 3, "BJ LJ 2D 2S AS", "3S", "", 18),
    ],
)
def test_decks(deck, players, top, lowest, left_out, tricks):
    rules = Rules(deck=deck, players=players)
    trumps = rules.pack.suits[Suit.SPADES]
    assert trumps[: len(cards(top))] == cards(top)
    assert trumps[-1] == lowest
    assert not any(card in rules.pack for card in cards(left_out))
    assert rules.tricks == tricks
    assert len(set(rules.pack.cards)) == tricks * players


@pytest.mark.parametrize(
    ("deck", "trick", "winner"),
    [
        ("classic", "3H AD AC 2H", "3H"),
        ("classic", "AH 2S KH AD", "2S"),
        ("classic", "TH 9H JH 2H", "JH"),
        ("jja", "AS LJ 2S BJ", "BJ"),
        ("jja", "2S 3S 4H 4D", "3S"),
        ("jjd", "AS 2S KS 3S", "2S"),
        ("jjdd", "AD 2D 2S AS", "2D"),
        ("jjdd", "2D AD LJ 2S", "LJ"),
    ],
)
def test_who_wins_a_trick(deck, trick, winner):
    assert cards(trick)[Rules(deck=deck).pack.winning_index(cards(trick))] == winner


def test_promoted_cards_are_sorted_and_announced_as_spades():
    pack = PRESETS["jjdd"].pack
    assert pack.sorted(cards("3D AS 2D AH LJ 2S")) == cards("LJ 2D 2S AS AH 3D")
    assert [pack.spoken(card) for card in cards("2D BJ 3D")] == [
        "2 of diamonds, a spade",
        "Big Joker, a spade",
        "3 of diamonds",
    ]


def test_presets_change_only_what_they_name():
    assert {name: rules.differences(CLASSIC) for name, rules in PRESETS.items()} == {
        "classic": {},
        "jja": {"deck": "jja"},
        "jjd": {"deck": "jjd"},
        "jjdd": {"deck": "jjdd"},
        "whiz": {"bidding": "whiz"},
        "mirror": {"bidding": "mirror"},
        "suicide": {"bidding": "suicide", "board": 4},
        "cutthroat": {"players": 3},
        "cookout": {"deck": "jjdd", "board": 4, "nil": False, "ten_for_200": True},
        "solo": {"partners": False},
        "tournament": {
            "deck": "jjd",
            "bidding": "team",
            "nil": False,
            "board": 4,
            "target": 350,
            "sets_to_lose": 2,
        },
    }
    assert list(PRESET_NAMES) == list(PRESET_BLURBS) == list(PRESETS)
    assert [nearest_preset(rules) for rules in PRESETS.values()] == list(PRESETS)


@pytest.mark.parametrize(
    ("data", "option", "cause"),
    [
        ("bridge", "preset", "Unknown preset 'bridge'"),
        ({"preset": 3}, "preset", "Unknown preset 3"),
        ({"bord": 4}, None, "Unknown option 'bord'"),
        (["classic"], None, "not a list"),
        ({"deck": "tarot"}, "deck", "not 'tarot'"),
        ({"deck": []}, "deck", "not a list"),
        ({"players": 5}, "players", "from 3 to 4"),
        ({"board": True}, "board", "not true"),
        ({"board": 14}, "board", "from 0 to 13"),
        ({"nil": 1}, "nil", "true or false"),
        ({"target": 0}, "target", "from 1"),
        ({"target": 250.5}, "target", "whole number"),
        ({"floor": 200}, "floor", "to 0"),
        ({"preset": "suicide", "players": 3}, "bidding", "needs partners"),
        ({"bidding": "paired-nil", "players": 3}, "bidding", "needs partners"),
        ({"preset": "suicide", "nil": False}, "nil", "needs Nil"),
        ({"bidding": "paired-nil", "nil": False}, "nil", "needs Nil"),
        ({"preset": "whiz", "nil": False}, "nil", "needs Nil"),
        ({"preset": "cookout", "blind_nil": True}, "blind_nil", "needs Nil"),
        ({"preset": "mirror", "blind_nil": True}, "blind_nil", "Mirror"),
        ({"preset": "whiz", "blind_bid": True}, "blind_bid", "Whiz"),
        ({"preset": "mirror", "blind_bid": True}, "blind_bid", "Mirror"),
        ({"preset": "cutthroat", "board": 4}, "board", "no partners"),
        ({"preset": "cutthroat", "renege": "three-tricks"}, "renege", "two sides"),
        ({"preset": "solo", "renege": "three-tricks"}, "renege", "Solo players are four"),
        ({"preset": "solo", "bidding": "team"}, "bidding", "needs partners"),
        ({"preset": "solo", "board": 4}, "board", "no partners"),
        ({"preset": "solo", "nil_pass": 2}, "nil_pass", "needs partners"),
        ({"preset": "tournament", "nil": True}, "nil", "Team bidding has no Nil"),
        ({"preset": "tournament", "blind_nil": True}, "blind_nil", "team bidding has none"),
        ({"preset": "cookout", "nil_pass": 2}, "nil_pass", "needs Nil"),
        ({"bidding": "paired-nil", "nil_pass": 2}, "nil_pass", "both partners"),
        ({"nil_pass": 5}, "nil_pass", "from 0 to 4"),
        ({"blind_nil_pass": 2}, "blind_nil_pass", "needs Blind Nil"),
        ({"blind_minimum": 6}, "blind_minimum", "blind number bids"),
        ({"blind_loss": "single"}, "blind_loss", "blind number bids"),
        ({"preset": "jjd", "top_deuce": "spade"}, "top_deuce", "two deuces"),
        ({"ten_set": 100}, "ten_set", "ten for 200"),
        ({"boston_bid": True}, "boston_bid", "earns nothing"),
        ({"sets_in_a_row": True}, "sets_in_a_row", "number of sets"),
    ],
)
def test_bad_rules_name_the_option_and_the_cause(data, option, cause):
    with pytest.raises(RulesError, match=cause) as refusal:
        Rules.from_json(data)
    assert refusal.value.option == option


@given(every_rules)
def test_rules_survive_json_and_their_repr(rules):
    assert Rules.from_json(rules.to_json()) == rules
    assert eval(repr(rules)) == rules


def test_random_rules_vary_every_option():
    assert set(EVERY_OPTION_VALUES) == set(OPTIONS)


NEEDED = {
    **{option: {"blind_bid": True} for option in ("blind_deficit", "blind_minimum", "blind_loss")},
    **{option: {"ten_for_200": True} for option in ("ten_made", "ten_set")},
    "blind_nil_pass": {"blind_nil": True},
    "top_deuce": {"deck": "jjdd"},
    "club_deuce_out": {"deck": "jja"},
    "boston_bid": {"boston": 100},
    "sets_in_a_row": {"sets_to_lose": 2},
}


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_shows_in_the_description(option):
    base = Rules(**NEEDED.get(option, {}))
    values = set(EVERY_OPTION_VALUES[option])
    described = {tuple(differences_in_words(Rules(**base.to_json() | {option: v}))) for v in values}
    assert len(described) == len(values)


def test_descriptions_fit_the_other_options():
    assert rules_name(Rules(players=3, target=300)) == "Cutthroat with house rules"
    assert "A failed Nil's tricks are bags." in differences_in_words(PRESETS["cutthroat"])
    no_loss = differences_in_words(Rules(blind_bid=True, set_penalty=False))
    assert "A number bid before you look wins 10 more for each trick bid." in no_loss
