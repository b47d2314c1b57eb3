from importlib.resources import files
from typing import Any

import yaml
from django.core.management.base import BaseCommand

from lessons.glossary.shipping import load_shipped
from spades_site.reference.models import Page, ShippedPage


def shipped_pages() -> dict[str, dict[str, Any]]:
    """Each file in pages/ is a page's fields as YAML between `---` lines, then its body."""
    pages = {}
    for file in files("spades_site.reference").joinpath("pages").iterdir():
        if file.name.endswith(".md"):
            _, head, body = file.read_text(encoding="utf-8").split("---\n", 2)
            fields = {"short_title": "", **yaml.safe_load(head), "body": body.strip()}
            pages[file.name.removesuffix(".md")] = fields
    return pages


class Command(BaseCommand):
    help = "Load the shipped rules pages. Edited pages are kept, and deleted ones stay deleted."

    def handle(self, *args: Any, **options: Any) -> None:
        summary = load_shipped(Page, ShippedPage, shipped_pages())
        if options["verbosity"]:
            self.stdout.write(f"Rules pages: {summary}.")
