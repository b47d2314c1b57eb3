from django import forms
from django.contrib import admin

from lessons.glossary.models import Term
from play.web.colleagues import ModelForm, SharedAdmin


class TermForm(ModelForm):
    class Meta:
        help_texts = {
            "spellings": "The words that a learner can tap for this definition, with commas "
            "between. Put “not:” before a phrase in which the word means something else: "
            "“book, books, not: rule books”. Leave it empty to list the term in the glossary only."
        }

    def clean_spellings(self) -> str:
        spellings: str = self.cleaned_data["spellings"]
        wanted = set(Term(spellings=spellings).words)
        for other in Term.objects.exclude(pk=self.instance.pk):
            for word in wanted.intersection(other.words):
                raise forms.ValidationError(
                    f"“{word}” is already explained by the term “{other}”. Keep it in only one."
                )
        return spellings


@admin.register(Term)
class TermAdmin(SharedAdmin):
    form = TermForm
    list_display = ["name", "kind", "definition"]
    list_filter = ["kind"]
    search_fields = ["name", "spellings", "definition"]
    prepopulated_fields = {"slug": ["name"]}
