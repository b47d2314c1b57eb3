"""Safe by default, and clear about a bad setting."""

import secrets
import stat

import pytest

from spades_site import environment
from tests.servers import Server


@pytest.mark.django_db
def test_pages_carry_a_strict_content_security_policy(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "script-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.django_db
def test_healthz_answers(client):
    assert client.get("/healthz").text == "ok\n"


def test_the_secret_key_is_made_once_and_kept_private(tmp_path, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    key = environment.secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.secret_key(tmp_path) == key
    assert stat.S_IMODE((tmp_path / "secret_key").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://localhost/spades"),
        ("DATABASE_URL", "nonsense"),
        ("REDIS_URL", "localhost"),
        ("SPADES_MAX_TABLES", "lots"),
        ("EMAIL_URL", "carrier-pigeon"),
        ("TIME_ZONE", "Mars/Olympus"),
        ("LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, name, value):
    done = Server(tmp_path).run("check", check=False, **{name: value})
    assert done.returncode == 1
    assert name in done.stderr
    assert "Traceback" not in done.stderr


def test_check_deploy_is_clean_with_the_documented_settings(tmp_path):
    documented = {
        "SPADES_HTTPS": "1",
        "ALLOWED_HOSTS": "spades.example.org",
        "SECRET_KEY": secrets.token_urlsafe(50),
    }
    done = Server(tmp_path).run("check", "--deploy", "--fail-level", "WARNING", **documented)
    assert "no issues" in done.stdout
