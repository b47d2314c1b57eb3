"""The memory that self-play works in. Kernels allocate none of their own."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.ai.kernels.critic import FORECAST
from engine.ai.kernels.layout import (
    DEAL_COLUMNS,
    LINE,
    RESULT,
    TABLE,
    WORK,
    Lines,
    Tables,
    blanks,
    record,
)
from training.examples import MOST_TRIED

MOST_DEALS = 5  #: in the search of one decision

#: A table, and whether its stakes are those that the critic knows.
GAME = np.dtype([("table", TABLE), ("familiar", "i8")], align=True)
Games: TypeAlias = Annotated[Any, GAME, 1]

STUDY = np.dtype(
    record("f8", "temperature")
    + record("i8", "familiar proposing")  # `proposing`: whether to search more than the real deal
    + record("i8", "noted", 4)  # by network, how many examples there are
    + record("i8", "tried moves", MOST_TRIED)  # places in `work.moves`, and the moves there
    + record("i8", "deals", MOST_DEALS, DEAL_COLUMNS)
    + record("f8", "forecasts returns", 20, FORECAST),
    align=True,
)
Study: TypeAlias = Annotated[Any, STUDY, 0]
Works: TypeAlias = Annotated[Any, WORK, 1]
Results: TypeAlias = Annotated[Any, RESULT, 2]
#: `tables` has the position before each card, the hand being played, and two for the search.
PLAYING, SEARCHING, TABLES = 60, 61, 63
#: There is a `Work` for the mover, one for the small network's opinion, and one for playouts.
MOVER, SMALL, PLAYOUTS = range(3)

#: All the memory that `play` writes in, but for the examples.
Desk: TypeAlias = tuple[Study, Works, Tables, Results, Lines]


def new_desk() -> Desk:
    study, works, tables = blanks(STUDY, 1)[0], blanks(WORK, 3), blanks(TABLE, TABLES)
    return study, works, tables, np.zeros((MOST_DEALS, MOST_TRIED), RESULT), np.zeros((0, 0), LINE)
