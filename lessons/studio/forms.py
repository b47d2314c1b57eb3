from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.text import capfirst, slugify

from engine.rules import Rules
from lessons.core import values
from lessons.models import Course, Lesson
from lessons.publishing import free_slug
from lessons.studio.describing import rules_in_words
from lessons.studio.editor.fields import stored_rules
from play.rules_form import RulesForm
from play.web.colleagues import SharedForm


class DetailsForm(SharedForm):
    """Everything about a lesson but its steps. `rules` is a form within it."""

    class Meta:
        model = Lesson
        fields = ["title", "course", "summary", "recap", "minutes", "slug", "game_night"]
        labels = {
            "slug": "Address",
            "minutes": "Minutes it takes",
            "game_night": "Part of the short track, Ready for game night",
        }
        help_texts = {"slug": "What follows /learn/. Optional. Earlier addresses keep working."}
        widgets = {"recap": forms.Textarea({"rows": 4})}
        error_messages = {"slug": {"unique": "Another lesson has that address."}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["slug"].required = False
        self.initial["course"] = self.instance.course_id or Course.objects.first()
        self.fields["title"].widget.attrs["autofocus"] = not self.instance.pk
        self.rules = RulesForm(
            self.data if self.is_bound else None,
            initial_rules=self.stored()["rules"],
            allow_blind=True,
            prefix="rules",
        )

    def stored(self) -> dict[str, Any]:
        return super().stored() | {"rules": Rules.from_json(self.instance.rules)}

    def in_words(self, name: str, value: Any) -> str:
        return rules_in_words(value) if name == "rules" else super().in_words(name, value)

    def _tidied(self, name: str, tidy: Callable[[object], str] = values.line) -> str:
        try:
            return tidy(self.cleaned_data[name])
        except ValueError as error:
            raise forms.ValidationError(capfirst(str(error))) from None

    def clean_title(self) -> str:
        return self._tidied("title")

    def clean_summary(self) -> str:
        return self._tidied("summary")

    def clean_recap(self) -> str:
        return self._tidied("recap", values.text)

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower()
        stem = slugify(self.cleaned_data.get("title", "").replace("_", " "))
        return slug or self.instance.slug or free_slug(stem[: values.LONGEST_SLUG - 5].strip("-"))

    def clean(self) -> dict[str, Any] | None:
        if self.rules.is_valid():
            self.cleaned_data["rules"] = self.rules.rules
        else:
            self.add_error(None, "Not saved. Mend the rules below.")
        return super().clean()

    def save(self, commit: bool = True) -> Lesson:
        # Rules that mean the same keep their spelling, so that the lesson doesn't look edited.
        if self.cleaned_data.get("rules") not in (None, self.stored()["rules"]):
            self.instance.rules = stored_rules(self.cleaned_data["rules"])
        lesson: Lesson = super().save(commit)
        return lesson
