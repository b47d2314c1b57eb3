"""The pages that are only read: the rules and the glossary."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from lessons.glossary.models import Term
from spades_site.reference.directives import render_page
from spades_site.reference.lesson_links import lesson_titles
from spades_site.reference.models import Page


@require_safe
def rules(request: HttpRequest, slug: str | None = None) -> HttpResponse:
    topics = list(Page.objects.published())
    page = topics[0] if topics else None
    if slug is not None:
        editor = request.user.has_perm("reference.change_page")
        page = get_object_or_404(Page if editor else Page.objects.published(), slug=slug)
    context: dict[str, object] = {"topics": topics, "page": page}
    if page:
        titles = lesson_titles()
        later = topics[topics.index(page) + 1 :] if page in topics else []
        context |= {
            "body": render_page(page.body),
            "lessons": [(name, titles[name]) for name in page.lesson_slugs if name in titles],
            "further": later if slug is None else later[:1],
        }
    return render(request, "reference/rules.html", context)


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    titles = lesson_titles()
    entries = [(term, titles.get(term.lesson)) for term in Term.objects.all()]
    return render(
        request, "reference/glossary.html", {"entries": entries, "kinds": Term.Kind.choices}
    )
