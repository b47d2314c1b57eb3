"""Settings that take some working out from the environment. See docs/deploy.md."""

import logging
import os
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"

env = environ.Env()


def text(name: str, default: str = "") -> str:
    # Not `env.str`, which reads a value that starts with "$" as another variable's name.
    return os.environ.get(name, "").strip() or default


def names(name: str, default: str = "") -> list[str]:
    return [part.strip() for part in text(name, default).split(",") if part.strip()]


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def time_zone() -> str:
    name = text("TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"TIME_ZONE must be a name such as America/Chicago, not {name!r}."
        ) from None
    return name


def log_level() -> str:
    level = text("LOG_LEVEL", "WARNING").upper()
    if level not in logging.getLevelNamesMapping():
        raise ImproperlyConfigured(f"LOG_LEVEL is DEBUG, INFO, WARNING or ERROR, not {level!r}.")
    return level


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none if mail isn't set up."""
    url = text("EMAIL_URL")
    if url and _scheme(url) not in env.EMAIL_SCHEMES:
        raise ImproperlyConfigured("EMAIL_URL must start with smtp://, smtp+tls:// or smtp+ssl://.")
    return env.email_url_config(url) if url else {}


def data_dir() -> Path:
    folder = Path(text("SPADES_DATA_DIR") or user_data_path("spades-school", False)).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} can't be made ({error.strerror}). Set SPADES_DATA_DIR."
        ) from None
    if not os.access(folder, os.W_OK):
        raise ImproperlyConfigured(f"The data folder {folder} is read-only. Set SPADES_DATA_DIR.")
    return folder.resolve()


def secret_key(folder: Path) -> str:
    """`SECRET_KEY`, or else a key made once and kept in the data folder."""
    if given := text("SECRET_KEY"):
        return given
    path = folder / "secret_key"
    if not path.exists():
        handle, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_urlsafe(50))
        # A link is atomic and never overwrites, so processes that start together agree.
        with suppress(FileExistsError):
            os.link(draft, path)
        Path(draft).unlink()
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "spades.sqlite3")}
    if url := text("DATABASE_URL"):
        config = env.db_url_config(url) if _scheme(url) in env.DB_SCHEMES else {}
    if config.get("ENGINE") == SQLITE:
        # Without IMMEDIATE, concurrent writers fail at once instead of waiting their turn.
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
    elif config.get("ENGINE") == POSTGRESQL:
        _require("psycopg_pool", "DATABASE_URL")
        options = {"pool": {"min_size": 2, "max_size": 20, "timeout": 10}}
        config["CONN_HEALTH_CHECKS"] = True
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    return {**config, "OPTIONS": {**options, **config.get("OPTIONS", {})}}


def channel_layer() -> dict[str, Any]:
    url = text("REDIS_URL")
    if not url:
        return {"BACKEND": "channels.layers.InMemoryChannelLayer"}
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis://, rediss:// or unix://.")
    _require("channels_redis", "REDIS_URL")
    # The list-based RedisChannelLayer drops idle connections under redis-py 8.
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}


def _scheme(url: str) -> str:
    return url.partition("://")[0]


def _require(module: str, setting: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{setting} needs the cluster extra. In a checkout: pip install '.[cluster]'"
        )
