"""However many bots are ready, other work waits behind only a few of them."""

import asyncio

from play.live.single_file import SingleFile


async def test_a_short_job_slips_between_a_crowd_that_keeps_its_order():
    bots, done = SingleFile(), []

    async def bot(number):
        await bots.wait()
        done.append(number)

    async def person():
        for _ in range(6):
            await asyncio.sleep(0)
        done.append("person")

    await asyncio.gather(*map(bot, range(50)), person())
    assert done.index("person") <= 6
    assert [each for each in done if each != "person"] == list(range(50))


async def test_a_room_that_closes_while_waiting_holds_nobody_up():
    bots = SingleFile()
    first, second, third = (asyncio.create_task(bots.wait()) for _ in range(3))
    await asyncio.sleep(0)
    first.cancel()
    second.cancel()
    await asyncio.wait([first, second, third], timeout=5)
    assert third.done()
    assert not third.cancelled()
