"""Models from plain SQL, for the few queries that every page or move makes.

The ORM takes five times as long to build such a query as the database takes to answer it. So does
`raw`, which works out the columns and their converters afresh each time.
"""

from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

M = TypeVar("M", bound=Model)


def fetch(model: type[M], where: str, *parameters: int | str) -> list[M]:
    """The rows that the SQL after `WHERE` picks."""
    select, compiler, converters = _plan(model)
    with connection.cursor() as cursor:
        cursor.execute(f"{select} WHERE {where}", parameters)
        rows = compiler.apply_converters(cursor.fetchall(), converters)
    return [model.from_db(DEFAULT_DB_ALIAS, (), row) for row in rows]


def first(model: type[M], where: str, *parameters: int | str) -> M | None:
    return next(iter(fetch(model, where, *parameters)), None)


@cache
def _plan(model: type[Model]) -> tuple[str, Any, Any]:
    compiler = model._base_manager.order_by().query.get_compiler(DEFAULT_DB_ALIAS)
    select, _ = compiler.as_sql()
    return select, compiler, compiler.get_converters([column for column, *_ in compiler.select])
