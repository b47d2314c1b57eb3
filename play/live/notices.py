"""What one seat is told about a change that the cards on the table don't show."""

from play.tables.state import TableState

CANNOT_SAVE = (
    "The server can't save anything just now. Its disk may be full. "
    "Your game is safe up to here, and can go on once that is mended."
)
BOTS_FAILING = "The bots can't move just now. Your game is safe, and they will keep trying."


def news(before: TableState, after: TableState, seat: int) -> str:
    """An undo made or dropped, and people gone or back, between two states; or ""."""
    if after.log is None:
        return ""
    lines = [_undo_news(before, after, seat)]
    for index, person in after.people.items():
        earlier = before.people.get(index)
        if index == seat or earlier is None or earlier.away == person.away:
            continue
        if not person.away:
            lines.append(f"{person.table_name} is back.")
        elif after.bot_plays(index):
            gone = "has left" if person.left else "is away"
            lines.append(f"{person.table_name} {gone}, so a bot has taken over.")
    for index in before.people.keys() - after.people.keys():
        lines.append(f"{before.people[index].table_name} has left, so a bot has taken over.")
    return " ".join(filter(None, lines))


def _undo_news(before: TableState, after: TableState, seat: int) -> str:
    assert after.log is not None
    asker = after.log.undone_by
    if asker is not None and after.table.seq != before.table.seq:
        person = after.people.get(asker)
        whose = "Your" if asker == seat else f"{person.table_name}'s" if person else "The"
        return f"{whose} last move was taken back."
    if before.table.undo_seat is not None and after.table.undo_seat is None:
        return "There will be no undo this time."
    return ""
