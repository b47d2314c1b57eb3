import gc
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, cast

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connections
from django.urls import get_resolver

from engine import ai
from play.web.limits import LONGEST_FRAME
from spades_site import health
from spades_site.prepare import prepare
from spades_site.single_process import claim_data_folder

EVERY_ADDRESS = ("0.0.0.0", "::")
OPEN_FILES = 10_240  # The most that every macOS allows.
#: After each SQL statement a thread waits this long for a busy interpreter. Python's own is 5 ms.
SWITCH_SECONDS = 0.001
#: Objects made between collections. At Python's 700, most of a move's outlive one, and look old.
YOUNG_OBJECTS = 5_000


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def allow_more_open_files() -> None:
    """Raise the soft limit. macOS starts at 256, which 35 visitors use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def tune_interpreter() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(YOUNG_OBJECTS)


class Command(BaseCommand):
    help = "Migrate, load the shipped lessons, and serve HTTP and WebSocket with Daphne."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=port_number, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        allow_more_open_files()
        tune_interpreter()
        claim_data_folder()
        loaded = threading.Event()
        threading.Thread(target=self.warm_up, args=[loaded], daemon=True).start()
        prepare()
        connections.close_all()
        self.allow(host)
        get_resolver().check()  # Imports every view now, not in the first visitor's request.
        health.keep_watch()
        self.listen(host, port, loaded)

    def listen(self, host: str, port: int, loaded: threading.Event) -> None:
        # Importing Daphne's server installs Twisted's reactor, which no other command needs.
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server
        from twisted.internet import reactor

        from spades_site.asgi import application
        from spades_site.body_limit import limit_bodies

        def ready() -> None:
            limit_bodies(server.http_factory)
            loaded.set()
            cast(Any, reactor).callLater(0, announce)

        def announce() -> None:
            for _, bound in server.listening_addresses:
                name = "127.0.0.1" if host in EVERY_ADDRESS else _bracketed(host)
                self.say(f"Spades School is at http://{name}:{bound}/ (Ctrl+C stops it)")

        proxied = settings.BEHIND_TLS_PROXY
        (address,) = build_endpoint_description_strings(host=host, port=port)
        server = Server(
            application,
            # Twisted lets only 50 connections queue, and a class that arrives together opens more.
            endpoints=[f"{address}:backlog=1024"],
            websocket_max_message_size=LONGEST_FRAME,
            websocket_max_frame_size=LONGEST_FRAME,
            proxy_forwarded_address_header="X-Forwarded-For" if proxied else None,
            ready_callable=ready,
        )
        server.run()
        if not server.listening_addresses:
            raise CommandError(f"Can't listen on {host}:{port}. Try another --port or --host.")

    def allow(self, host: str) -> None:
        """Answer to the address that was asked for, and say what else other devices need."""
        if host not in EVERY_ADDRESS:
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, _bracketed(host)]
        else:
            known = ", ".join(settings.ALLOWED_HOSTS)
            self.say(f"Answering to {known}. Put any other name or address in ALLOWED_HOSTS.")

    def warm_up(self, loaded: threading.Event) -> None:
        first = not ai.is_compiled()
        if first:
            self.say("Compiling the bots. This happens once, and takes about a minute.")
        ai.warm_up()
        loaded.wait()
        # Scanning all that the start loaded would stall every table for a tenth of a second.
        gc.collect()
        gc.freeze()
        self.say("The bots are ready.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
