from django.db import models
from django.db.models.functions import Lower

from lessons.glossary.shipping import Shipment

#: Starts an entry of `spellings` that is a phrase to leave unexplained.
NOT = "not:"


class Term(models.Model):
    class Kind(models.TextChoices):
        RULES = "rules", "Rules"
        TACTICS = "tactics", "Tactics"
        SLANG = "slang", "Table talk"

    name = models.CharField(max_length=60)
    slug = models.SlugField(unique=True, help_text="Links to the term end with this: #book.")
    definition = models.TextField(
        max_length=600, help_text="One to three sentences of plain text, for a beginner."
    )
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.RULES)
    spellings = models.CharField(
        "explained in lessons at",
        max_length=200,
        blank=True,
        help_text="The words that a learner can tap for this definition, with commas between: "
        "“cut, cuts, cutting”. Leave it empty to list the term in the glossary only.",
    )
    lesson = models.SlugField(
        blank=True,
        help_text="The lesson that teaches it, as in its address: “bags” for /learn/bags/. "
        "The link shows once that lesson is published.",
    )

    class Meta:
        ordering = [Lower("name")]

    def __str__(self) -> str:
        return self.name

    @property
    def words(self) -> list[str]:
        """The spellings, in lower case and singly spaced."""
        return [entry for entry in self._entries() if not entry.startswith(NOT)]

    @property
    def other_senses(self) -> list[str]:
        """The phrases in which a spelling means something else, such as "rule books"."""
        return [each.removeprefix(NOT).strip() for each in self._entries() if each.startswith(NOT)]

    def _entries(self) -> list[str]:
        spaced = (" ".join(entry.lower().split()) for entry in self.spellings.split(","))
        return [entry for entry in spaced if entry not in ("", NOT)]


class ShippedTerm(Shipment):
    pass
