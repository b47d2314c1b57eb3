"""What the table shows and says, from a view alone."""

from engine.coach import Option
from engine.coach.phrases import about_points
from play.display.estimates import comparison_columns
from play.display.presenter import present
from play.templatetags.cards import named, named_text
from tests.games import deal


def test_the_coach_calls_a_seat_what_its_plate_does():
    table = present(deal().view(0), seq=1, names={0: "Me", 1: "<i>K♥", 2: "Far East"})
    said = "West's lead goes past Partner to East, so your partner wins."
    assert named_text(said, table) == (
        "<i>K♥'s lead goes past Far East to East, so your partner wins."
    )
    assert named("West has the A♠.", table).startswith("&lt;i&gt;K♥ has the <span")


def test_the_comparison_rounds_as_the_coach_does():
    def option(points):
        return Option(3, "3", points, 1, not points, None, None, None, None, 0, 0.5)

    for loss in (340.5, 341.5, 12.4):
        _, (_, cells) = comparison_columns([option(0), option(-loss)])["rows"]
        assert f"about {cells[0].removeprefix('−')} points" == about_points(loss)


def test_a_trick_is_spoken_with_what_it_brings_about():
    state = deal("2H", "AH", "3H", "4H").play(3, 0, 3, 3, "2H", "AH", "3H", "4H")
    *_, last = present(state.view(0), seq=1).events
    assert (last.kind, last.text) == ("trick", "West wins the trick. That ends West's Nil.")
