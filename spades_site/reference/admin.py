from django import forms
from django.contrib import admin
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from engine.words import listed
from play.web.colleagues import ModelForm, SharedAdmin
from spades_site.reference.directives import page_faults
from spades_site.reference.lesson_links import lesson_titles
from spades_site.reference.models import Page


class PageForm(ModelForm):
    class Meta:
        widgets = {
            "body": forms.Textarea({"rows": 28, "class": "vLargeTextField"}),
            "summary": forms.TextInput({"class": "vLargeTextField"}),
            "lessons": forms.TextInput({"class": "vLargeTextField"}),
        }

    def clean_body(self) -> str:
        # A browser sends CRLF. Kept, it would make a page saved unchanged look edited.
        body: str = self.cleaned_data["body"].replace("\r\n", "\n")
        if faults := page_faults(body):
            raise forms.ValidationError(faults)
        return body

    def clean_lessons(self) -> str:
        lessons: str = self.cleaned_data["lessons"]
        known = {*lesson_titles(), *self.instance.lesson_slugs}
        if unknown := [f"“{s}”" for s in Page(lessons=lessons).lesson_slugs if s not in known]:
            raise forms.ValidationError(
                f"No published lesson has the address {listed(unknown, 'or')}. "
                "For /learn/bags/ write “bags”."
            )
        return lessons


@admin.register(Page)
class PageAdmin(SharedAdmin):
    form = PageForm
    list_display = ["title", "summary", "position", "published"]
    list_editable = ["position", "published"]
    search_fields = ["title", "body"]
    prepopulated_fields = {"slug": ["title"]}
    readonly_fields = ["guide"]
    fieldsets = [
        (None, {"fields": ["title", "short_title", "slug", "summary", "body"]}),
        ("How to write a page", {"fields": ["guide"], "classes": ["collapse"]}),
        (None, {"fields": ["lessons", "position", "published"]}),
    ]

    @admin.display(description="Examples")
    def guide(self, page: Page) -> SafeString:
        return mark_safe(render_to_string("reference/page_guide.html"))
