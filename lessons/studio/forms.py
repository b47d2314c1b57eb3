from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.text import slugify

from lessons.core import values
from lessons.core.schema import RESERVED_SLUGS
from lessons.models import Course, Lesson
from lessons.studio.saving import fingerprint

if TYPE_CHECKING:
    LessonFormBase = forms.ModelForm[Lesson]
else:
    LessonFormBase = forms.ModelForm


class DetailsForm(LessonFormBase):
    """Everything about a lesson but its steps and its rules."""

    class Meta:
        model = Lesson
        fields = ["title", "course", "summary", "minutes", "slug", "game_night"]
        labels = {
            "slug": "Address",
            "minutes": "Minutes it takes",
            "game_night": "Part of the short track, Ready for game night",
        }
        help_texts = {"slug": "What follows /learn/. Left empty, it is made from the title."}
        error_messages = {"slug": {"unique": "Another lesson has that address."}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["slug"].required = False
        self.fields["course"].initial = Course.objects.first()

    def _line(self, name: str) -> str:
        try:
            return values.line(self.cleaned_data[name])
        except ValueError as error:
            raise forms.ValidationError(str(error).capitalize()) from None

    def clean_title(self) -> str:
        return self._line("title")

    def clean_summary(self) -> str:
        return self._line("summary")

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower()
        return slug or self.instance.slug or free_slug(self.cleaned_data.get("title", ""))


def free_slug(title: str) -> str:
    stem = slugify(title.replace("_", " "))[: values.LONGEST_SLUG - 5].strip("-") or "lesson"
    taken = {*Lesson.objects.filter(slug__startswith=stem).values_list("slug", flat=True)}
    taken |= set(RESERVED_SLUGS)
    names = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(name for name in names if name not in taken)


def details_fingerprint(lesson: Lesson) -> str:
    fields = [lesson.serializable_value(name) for name in DetailsForm.Meta.fields]
    return fingerprint([*fields, lesson.rules])
