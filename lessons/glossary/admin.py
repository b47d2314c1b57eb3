from typing import TYPE_CHECKING

from django import forms
from django.contrib import admin

from lessons.glossary.models import Term

if TYPE_CHECKING:
    TermAdminBase = admin.ModelAdmin[Term]
    TermFormBase = forms.ModelForm[Term]
else:
    TermAdminBase, TermFormBase = admin.ModelAdmin, forms.ModelForm


class TermForm(TermFormBase):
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
class TermAdmin(TermAdminBase):
    form = TermForm
    list_display = ["name", "kind", "definition"]
    list_filter = ["kind"]
    search_fields = ["name", "spellings", "definition"]
    prepopulated_fields = {"slug": ["name"]}
