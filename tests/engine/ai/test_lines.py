import pytest

from engine.ai.lines import play_lines
from engine.legal import honest_moves
from engine.round import Round
from engine.rules import PRESETS
from tests.games import random_states


@pytest.mark.parametrize("preset", ["classic", "jjdd", "cutthroat"])
def test_a_line_is_a_legal_end_to_the_hand_and_scores_as_the_rules_do(preset):
    rules = PRESETS[preset]
    state = list(random_states(rules, seed=3))[rules.players + 14]
    view = state.view(state.turn)
    for lines in play_lines(view, honest_moves(view)[:2], deals=4):
        for deal in range(4):
            hands = [lines.hand(deal, seat) + view.played_by(seat) for seat in rules.seats]
            bids = [view.bids[seat] for seat in view.bidding_order]
            end = Round.start(rules, hands, view.dealer).play(*bids, *view.plays, *lines.play(deal))
            assert lines.hand(deal, view.seat) == view.hand
            assert lines.play(deal)[0] == lines.move
            assert list(end.taken) == lines.taken[deal].tolist()
            winners = [trick.winner for trick in end.tricks[len(view.tricks) :]]
            assert winners == lines.winners[deal].tolist()
            assert list(end.score.scores) == lines.points[deal].tolist()
