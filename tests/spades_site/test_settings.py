"""Safe by default, and clear about a bad setting."""

import runpy
import secrets
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from spades_site import environment
from tests.servers import ROOT, Server


def settings_with(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(str(ROOT / "spades_site" / "settings.py"))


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


def test_starts_at_the_same_moment_agree_on_the_key_without_hard_links(tmp_path, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    monkeypatch.delattr("os.link")  # exFAT has none.
    with ThreadPoolExecutor(8) as starts:
        keys = set(starts.map(environment.secret_key, [tmp_path] * 8))
    assert keys == {(tmp_path / "secret_key").read_text()}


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
        ("SPADES_HTTPS", "enabled"),
        ("DEBUG", "maybe"),
        ("EMAIL_URL", "smtp://"),
        ("EMAIL_URL", "smtp://mail.example.org:smtp"),
        ("EMAIL_URL", "smtp://[::1"),
        ("EMAIL_URL", "smtp+tls://ann:hunter2/x@mail.example.org:587"),
        ("DATABASE_URL", "postgres://ann:hunter2/x@localhost/spades"),
        ("REDIS_URL", "redis://localhost:99999"),
        ("ALLOWED_HOSTS", "one.example.org two.example.org"),
        ("ALLOWED_HOSTS", "*.example.org"),
        ("CSRF_TRUSTED_ORIGINS", "spades.example.org"),
    ],
)
def test_a_bad_setting_is_named_without_its_password(monkeypatch, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        settings_with(monkeypatch, **{name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_command_gives_a_bad_setting_no_traceback(tmp_path):
    done = Server(tmp_path).run("check", check=False, SPADES_HTTPS="enabled")
    assert done.returncode == 1
    assert done.stderr == "spades: SPADES_HTTPS must be 1 for on or 0 for off, not 'enabled'.\n"


def test_settings_are_read_as_people_write_them(monkeypatch):
    found = settings_with(
        monkeypatch,
        SPADES_HTTPS=" Yes ",
        DEBUG="Off",
        ALLOWED_HOSTS="https://Spades.example.org/, 192.168.1.20:8000, .example.net, [::1], *",
        CSRF_TRUSTED_ORIGINS="https://*.example.org/",
    )
    assert (found["BEHIND_TLS_PROXY"], found["DEBUG"]) == (True, False)
    hosts = ["spades.example.org", "192.168.1.20", ".example.net", "[::1]", "*"]
    assert found["ALLOWED_HOSTS"] == hosts
    assert found["CSRF_TRUSTED_ORIGINS"] == ["https://*.example.org"]


def test_suits_are_printed_whatever_the_systems_encoding(tmp_path):
    done = Server(tmp_path, PYTHONIOENCODING="cp1252").shell("print('Q\\N{BLACK SPADE SUIT}')")
    assert done == "Q♠"


def test_check_deploy_is_clean_with_the_documented_settings(tmp_path):
    documented = {
        "SPADES_HTTPS": "1",
        "ALLOWED_HOSTS": "spades.example.org",
        "SECRET_KEY": secrets.token_urlsafe(50),
    }
    done = Server(tmp_path).run("check", "--deploy", "--fail-level", "WARNING", **documented)
    assert "no issues" in done.stdout
