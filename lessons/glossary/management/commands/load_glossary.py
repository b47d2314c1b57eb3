from importlib.resources import files
from typing import Any

import yaml
from django.core.management.base import BaseCommand

from lessons.glossary.models import ShippedTerm, Term
from lessons.glossary.shipping import load_shipped


def shipped_terms() -> dict[str, dict[str, Any]]:
    text = files("lessons.glossary").joinpath("terms.yaml").read_text(encoding="utf-8")
    blanks = {"kind": Term.Kind.RULES.value, "spellings": "", "lesson": ""}
    return {slug: blanks | values for slug, values in yaml.safe_load(text).items()}


class Command(BaseCommand):
    help = "Load the shipped glossary. Edited terms are kept, and deleted ones stay deleted."

    def handle(self, *args: Any, **options: Any) -> None:
        summary = load_shipped(Term, ShippedTerm, shipped_terms())
        if options["verbosity"]:
            self.stdout.write(f"Glossary terms: {summary}.")
