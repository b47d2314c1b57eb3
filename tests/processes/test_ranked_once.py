"""A ranked game that ends in two server processes at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, product

import psycopg

from tests.servers import Server
from tests.visitors import Visitor


def test_each_player_is_rated_once_a_game(tmp_path, postgresql, redis):
    shared = {"DATABASE_URL": postgresql, "REDIS_URL": redis.url, "SECRET_KEY": "test" * 15}
    with ExitStack() as running:
        servers = [running.enter_context(Server(tmp_path / name, **shared)) for name in "12"]
        visitors = [Visitor() for _ in range(4)]
        joining = zip(visitors * 2, cycle(servers))
        tables = {visitor.post(server, "/play/quick/", ranked="on") for visitor, server in joining}
        with ThreadPoolExecutor(16) as pool:
            presses = product(visitors, servers, tables)
            for done in [pool.submit(v.post, server, f"{t}leave/") for v, server, t in presses]:
                done.result()
    with psycopg.connect(postgresql) as database:
        rows = database.execute(
            "SELECT games, round(mu) - sum(rating_change) FROM ratings_ranking "
            "JOIN play_seat USING (player_id) GROUP BY player_id, games, mu"
        )
        assert rows.fetchall() == [(2, 1500)] * 4
