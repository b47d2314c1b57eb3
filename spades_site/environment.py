"""Settings that take some working out from the environment. See docs/deploy.md."""

import logging
import os
import re
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from filelock import FileLock
from platformdirs import user_data_path

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"

_ON = ("1", "true", "yes", "y", "on", "ok")
_OFF = ("0", "false", "no", "n", "off")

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


def switch(name: str) -> bool:
    value = text(name, "0")
    if value.lower() not in _ON + _OFF:
        raise ImproperlyConfigured(f"{name} must be 1 for on or 0 for off, not {value!r}.")
    return value.lower() in _ON


def allowed_hosts() -> list[str]:
    """The site's names, less any scheme, port or path: Django would never match those."""
    hosts = []
    for entry in names("ALLOWED_HOSTS", "localhost,127.0.0.1,[::1]"):
        address = entry.rpartition("://")[2].partition("/")[0]
        host = "*" if entry == "*" else split_domain_port(address)[0]
        if not host:
            raise ImproperlyConfigured(
                "ALLOWED_HOSTS must be names such as spades.example.org, .example.org or [::1], "
                f"with commas between, not {entry!r}."
            )
        hosts.append(host)
    return hosts


def trusted_origins() -> list[str]:
    origins = [origin.rstrip("/") for origin in names("CSRF_TRUSTED_ORIGINS")]
    for origin in origins:
        if not re.fullmatch(r"https?://[^/\s]+", origin):
            raise ImproperlyConfigured(
                f"CSRF_TRUSTED_ORIGINS must be like https://spades.example.org, not {origin!r}."
            )
    return origins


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
    if not url:
        return {}
    if _scheme(url) not in env.EMAIL_SCHEMES:
        raise ImproperlyConfigured("EMAIL_URL must start with smtp://, smtp+tls:// or smtp+ssl://.")
    with _reading_url("EMAIL_URL"):
        config: dict[str, Any] = env.email_url_config(url)
    if url.startswith("smtp") and not config["EMAIL_HOST"]:
        raise ImproperlyConfigured("EMAIL_URL names no host, as in smtp+tls://user:pass@host:587.")
    return config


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
    try:
        if not path.exists():
            with FileLock(folder / "secret_key.lock"):  # Processes that start together must agree.
                if not path.exists():
                    _write_whole(path, secrets.token_urlsafe(50))
        key = path.read_text("utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The secret key can't be kept in {folder} ({error.strerror}). "
            "Mend that, or set SPADES_DATA_DIR."
        ) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return key


def _write_whole(path: Path, content: str) -> None:
    """Write a private file that, after any crash, is either whole or missing."""
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(folder / "spades.sqlite3")}
    if url := text("DATABASE_URL"):
        with _reading_url("DATABASE_URL"):
            config = env.db_url_config(url) if _scheme(url) in env.DB_SCHEMES else {}
    if config.get("ENGINE") == SQLITE:
        # Without IMMEDIATE, concurrent writers fail at once instead of waiting their turn.
        options = {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        }
        config["CONN_MAX_AGE"] = None  # Opening the file costs as much as a small page.
    elif config.get("ENGINE") == POSTGRESQL:
        _require("psycopg_pool", "DATABASE_URL")
        # The pool doubles its wait between tries to reconnect, until `reconnect_timeout`.
        options = {"pool": {"min_size": 2, "max_size": 20, "timeout": 10, "reconnect_timeout": 3}}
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
    with _reading_url("REDIS_URL"):
        _ = urlsplit(url).port
    _require("channels_redis", "REDIS_URL")
    # The list-based RedisChannelLayer drops idle connections under redis-py 8.
    return {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}


@contextmanager
def _reading_url(name: str) -> Iterator[None]:
    try:
        yield
    except ValueError:
        # The parser's own message may quote the password.
        raise ImproperlyConfigured(
            f"{name} has a bad host or port. In a password, write / as %2F, ? as %3F and # as %23."
        ) from None


def _scheme(url: str) -> str:
    return url.partition("://")[0]


def _require(module: str, setting: str) -> None:
    if find_spec(module) is None:
        raise ImproperlyConfigured(
            f"{setting} needs the cluster extra. In a checkout: pip install '.[cluster]'"
        )
