from dataclasses import replace

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from hypothesis import given

from engine.describe import rules_in_words
from engine.rules import CHOICES, CLASSIC, OPTIONS, PRESETS, Rules
from play import rules_options
from play.rules_form import RulesForm, rules_query
from tests.games import every_rules


def form_for(query, **options):
    return RulesForm(QueryDict(query), **options)


def html(form):
    return render_to_string("play/rules_fields.html", {"form": form})


def test_the_form_offers_every_option_and_every_choice():
    assert set(rules_options.OPTIONS) == set(OPTIONS)
    for name, choices in CHOICES.items():
        assert list(rules_options.OPTIONS[name].answers) == list(choices)


def holds(term, values):
    name, _, value = term.partition("=")
    return (values[name.rstrip("!")] == value) != name.endswith("!")


@given(every_rules)
def test_an_option_that_a_form_puts_away_makes_no_difference(rules):
    values = {name: rules_options.spelled(value) for name, value in rules.to_json().items()}
    for name, option in rules_options.OPTIONS.items():
        if not all(any(holds(t, values) for t in need.split("|")) for need in option.needs):
            usual = replace(rules, **{name: getattr(CLASSIC, name)})
            assert rules_in_words(usual) == rules_in_words(rules), name


def test_few_options_are_shown_and_a_topic_unfolds_for_a_rule_that_differs():
    form = form_for("preset=cookout&ten_for_200=yes&first_trick=no-trumping")
    assert len(form.shown_fields()) <= 6
    assert [topic.title for topic in form.topics() if topic.unfolded] == ["Play"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_with_one_house_rule_is_exactly_that(preset):
    assert form_for(f"preset={preset}").rules == PRESETS[preset]
    untouched = dict.fromkeys(OPTIONS, "")
    form = RulesForm(untouched | {"preset": preset, "target": "300"})
    assert form.rules == replace(PRESETS[preset], target=300)


def test_a_house_rule_can_switch_off_what_the_preset_has():
    assert form_for("preset=cookout&board=0&ten_for_200=no&nil=true").rules == PRESETS["jjdd"]


def test_data_without_a_preset_is_laid_over_the_initial_rules():
    start = Rules(deck="jja", floor=-200)
    assert RulesForm({}).rules == CLASSIC
    assert RulesForm({}, initial_rules=start).rules == start
    assert form_for("board=4", initial_rules=start).rules == replace(start, board=4)
    assert form_for("preset=whiz", initial_rules=start).rules == PRESETS["whiz"]


@given(every_rules)
def test_every_rules_come_back_from_their_query_and_from_the_prefilled_form(rules):
    assert form_for(rules_query(rules), allow_blind=True).rules == rules
    shown = {
        field.name: field.value() for field in RulesForm(initial_rules=rules, allow_blind=True)
    }
    assert RulesForm(shown, allow_blind=True).rules == rules


def test_numbers_as_people_type_them():
    rules = RulesForm({"target": " 1,000 ", "floor": "−200", "board": "４"}).rules
    assert (rules.target, rules.floor, rules.board) == (1000, -200, 4)


@pytest.mark.parametrize(
    ("query", "option", "cause"),
    [
        ("preset=bridge", "preset", "“bridge” is not one of the choices"),
        ("deck=tarot", "deck", "“tarot” is not one of the choices"),
        ("nil=maybe", "nil", "“maybe”"),
        ("target=lots", "target", "whole number from 1"),
        ("target=2,50", "target", "whole number from 1"),
        ("target=" + "9" * 5000, "target", "whole number from 1"),
        ("board=14", "board", "from 0 to 13"),
        ("floor=200", "floor", "to 0"),
        ("preset=suicide&players=3", "bidding", "needs partners"),
        ("preset=cookout&bidding=whiz", "nil", "needs Nil"),
        ("preset=whiz&blind_bid=yes", "blind_bid", "Whiz"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_cause_beside_its_option(query, option, cause):
    form = form_for(query)
    assert list(form.errors) == [option]
    assert cause in form.errors[option][0]
    with pytest.raises(ValueError, match="no rules"):
        _ = form.rules


def test_house_rules_are_folded_until_one_is_set_and_errors_keep_what_was_typed():
    assert '"house-rules">' in html(RulesForm())
    page = html(form_for("preset=jjd&target=<lots>&boston=50"))
    assert '"house-rules" open>' in page
    assert 'value="&lt;lots&gt;"' in page
    assert 'value="50"' in page


def test_blind_nil_is_neither_offered_nor_accepted_unless_allowed():
    page = html(RulesForm(initial_rules=Rules(blind_nil=True)))
    assert "blind_nil" not in page
    assert "Blind Nil" not in page
    assert 'name="blind_nil"' in html(RulesForm(allow_blind=True))
    assert "private table" in form_for("blind_nil=on").non_field_errors()[0]
    assert not RulesForm(initial_rules=Rules(blind_nil=True)).rules.blind_nil
    assert form_for("blind_nil=no").rules == CLASSIC
