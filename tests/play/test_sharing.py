"""How pages and bots give way to the tables."""

import asyncio
import threading

from asgiref.sync import sync_to_async

from play.web import thinking
from play.web.turns import Turns

PATIENCE = 20


async def test_a_request_waits_its_turn_but_not_behind_one_that_waits_on_a_lane():
    turns, lane, order = Turns(1, 3600), thinking.Lane("test", 1, ""), []
    second_done = threading.Event()

    def slow_view():
        order.append("first begins")
        assert lane.submit(lambda: second_done.wait(PATIENCE)).result()

    async def first():
        async with turns.take():
            await sync_to_async(slow_view)()

    async def second():
        async with turns.take():
            order.append("second")
            second_done.set()

    await asyncio.gather(first(), second())
    assert order == ["first begins", "second"]


async def test_a_turn_that_runs_out_is_given_back_only_once():
    turns, inside, most = Turns(1, 0.001), set(), 0
    async with asyncio.timeout(PATIENCE), turns.take(), turns.take():
        turns._longest = 3600

    async def request(number):
        nonlocal most
        async with turns.take():
            inside.add(number)
            await asyncio.sleep(0)
            most = max(most, len(inside))
            inside.remove(number)

    await asyncio.gather(*map(request, range(3)))
    assert most == 1


def test_bots_think_less_as_the_process_overspends_and_recover_when_it_rests(monkeypatch):
    now = {"monotonic": 0.0, "process_time": 0.0}
    clocks = type("Clocks", (), {name: lambda name=name: now[name] for name in now})
    monkeypatch.setattr(thinking, "time", clocks)
    monkeypatch.setattr(thinking, "ALLOWANCE", thinking.Allowance(cores=1, seconds=1))

    def effort_after(seconds, cores):
        now["monotonic"] += seconds
        now["process_time"] += seconds * cores
        return thinking.effort_now()

    assert effort_after(60, cores=0.9) == 1
    assert [effort_after(0.35, cores=2) for _ in range(3)] == [1, 0.3, 0]
    assert effort_after(60, cores=2) == 0
    assert effort_after(1, cores=0) == 1
    # Other programs may be using the cores, and then only the tables' delay shows it.
    assert [thinking.effort_now(delay=seconds) for seconds in (0.02, 0.06, 0.2)] == [1, 0.3, 0]
