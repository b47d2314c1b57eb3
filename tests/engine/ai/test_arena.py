import json

import pytest

from engine.ai.arena import main
from engine.ai.matches import Interval, Match


def run(capsys, line):
    assert main([*line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("rules", ["classic", "cutthroat", '{"preset":"jjd","bag_limit":0}'])
def test_swapping_seats_cancels_the_luck_of_the_cards(capsys, rules):
    found = run(capsys, f"casual casual --deals 3 --rules {rules}")
    assert (found["deals"], found["margin"], found["ci95"]) == pytest.approx((3, 0, 0))


def test_swapping_the_teams_negates_the_margin(capsys):
    one, other = (run(capsys, f"{t} --deals 4") for t in ("strong beginner", "beginner strong"))
    assert one["margin"] == -other["margin"] != 0


def test_equal_teams_win_half_the_games(capsys):
    assert run(capsys, 'casual casual --games 2 --rules {"target":100}')["win_rate"] == 0.5


def test_the_report_names_the_teams_and_the_interval(capsys):
    assert main(["strong+casual", "beginner", "--deals", "2"]) == 0
    headline = capsys.readouterr().out.splitlines()[0]
    assert headline.startswith("strong+casual against beginner: ")
    assert headline.endswith("points a hand (95%, 2 duplicate deals)")


def test_an_interrupted_match_reports_what_it_has(capsys, monkeypatch):
    def deal(match, number, real=Match.deal):
        if number == 2:
            raise KeyboardInterrupt
        return real(match, number)

    monkeypatch.setattr(Match, "deal", deal)
    assert main(["casual", "beginner"]) == 130
    out, err = capsys.readouterr()
    assert "2 duplicate deals" in out
    assert "Stopped after 2 of 200 deals" in err


def test_an_interval_is_two_standard_errors_wide_on_each_side():
    interval = Interval.of([1, 3] * 50)
    assert (interval.mean, interval.reach) == pytest.approx((2, 0.197), abs=0.001)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("genius casual", "is not a team"),
        ("casual+casual+casual casual", "is not a team"),
        ("casual casual --deals 1", "must be from 2"),
        ("casual casual --games many", "must be from 2"),
        ("casual casual --effort nan", "must be from 0 to 100"),
        ("casual casual --rules bridge", "Unknown preset"),
        ("casual casual --rules {nil", "not valid JSON"),
        ("casual+expert casual --rules cutthroat", "three players have no partners"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, line, cause):
    with pytest.raises(SystemExit):
        main(line.split())
    assert cause in capsys.readouterr().err
