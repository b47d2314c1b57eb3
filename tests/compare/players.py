"""People who play deals through the site's pages."""

from django.contrib.auth.models import User
from django.test import Client

from engine import ai
from engine.legal import honest_moves
from play.compare import replies
from play.compare.models import Deal
from play.models import Move, Player, Table
from play.tables import moves
from play.tables.state import changing
from tests.tables import guest


def sensibly(view):
    return ai.choose(view, "casual")


def oddly(view):
    """The highest bid, and the last card."""
    return honest_moves(view)[-1]


def play_out(table, choose=sensibly, most=99, stored=False):
    """Play the person's seat with `choose`. The bots give the `stored` replies, or quicker ones."""
    deal, rows = Deal.objects.get(tries__table=table), []
    with changing(table.pk) as state:
        while (seat := state.round.turn) is not None and len(rows) < most:
            now, effort = state.round, None if seat == deal.seat else 1.0
            if seat == deal.seat:
                move = choose(now.view(seat))
            else:
                move = replies.reply(deal, now, seat) if stored else sensibly(now.view(seat))
            log = state.log.after(seat, move)
            if log.state.score:  # The move that ends the game takes the real way in.
                moves.record(state, seat, move, effort)
                break
            state.log, state.table.seq = log, state.table.seq + 1
            row = {"seq": state.table.seq, "seat": seat, "bot_effort": effort}
            rows.append(Move(table=table, round=1, kind="move", data={"move": move}, **row))
        Move.objects.bulk_create(rows)
    return state.round


class Person(Client):
    def __init__(self, name=""):
        super().__init__()
        self.player = guest(self, name=name)

    def sit(self, url, **fields):
        """Press a button that leads to a table."""
        return Table.objects.get(key=self.post(url, fields).url.split("/")[2])

    def play(self, url, choose=sensibly, stored=False, **fields):
        table = self.sit(url, **fields)
        play_out(table, choose, stored=stored)
        table.refresh_from_db()
        return table

    def read(self, url):
        page = self.get(url, follow=True)
        assert page.status_code == 200
        return " ".join(page.text.split())

    def share(self, table):
        self.post(f"/review/{table.key}/1/share/")
        return f"/review/shared/{self.player.review_shares.latest('pk').token}/"

    def challenge(self, table, number=1):
        return self.post(f"/review/{table.key}/{number}/challenge/").url

    def log_in_as(self, other):
        """Give `other` an account, and log in to it, which merges this guest."""
        user = User.objects.create_user("account", password="a long test password")
        Player.objects.filter(pk=other.player.pk).update(user=user)
        self.post("/accounts/login/", {"username": "account", "password": "a long test password"})
        self.player = other.player
