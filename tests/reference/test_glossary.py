import re

import pytest
from django.core.management import call_command
from django.template import Context, Template
from django.urls import reverse

from lessons.glossary.explain import Explainer, explain_terms
from lessons.glossary.management.commands.load_glossary import shipped_terms
from lessons.glossary.models import ShippedTerm, Term
from lessons.glossary.shipping import load_shipped
from play.display.markup import render

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _loaded(db):
    call_command("load_glossary", verbosity=0)


def explained(html):
    return re.findall(r'class="term"[^>]*>([^<]*)</button>', html)


def test_shipped_terms_are_valid_and_share_no_spelling():
    words = []
    for term in Term.objects.all():
        term.full_clean()
        words += term.words
    assert len(words) == len(set(words))
    slang = set(Term.objects.filter(kind="slang").values_list("slug", flat=True))
    assert slang >= {"book", "cut", "board", "sandbag", "boston"}


def test_a_release_upgrades_only_what_nobody_touched():
    Term.objects.filter(slug="book").update(definition="Ours.")
    Term.objects.filter(slug="cut").delete()
    Term.objects.create(slug="uptown", name="Uptown", definition="Ours too.")
    release = {slug: term | {"definition": "New."} for slug, term in shipped_terms().items()}
    release |= {slug: {"name": slug, "definition": "New."} for slug in ("uptown", "downtown")}
    for _ in range(2):
        load_shipped(Term, ShippedTerm, release)
        now = dict(Term.objects.values_list("slug", "definition"))
        assert (now["book"], now["uptown"]) == ("Ours.", "Ours too.")
        assert now["board"] == now["downtown"] == "New."
        assert "cut" not in now


def test_a_term_is_explained_once_at_its_longest_spelling():
    html = explain_terms(render("Bid Blind\nNil. A book, a second book, a notebook."))
    assert explained(html) == ["Blind\nNil", "book"]
    assert "Another word for a trick." in html


def test_the_rarest_terms_are_explained_first_and_a_page_repeats_none():
    explain = Explainer()
    text = render("A trick, a trump, a contract, a finesse and a Boston.")
    assert explained(explain(text)) == ["trick", "finesse", "Boston"]
    assert explained(explain(text)) == ["trump", "contract"]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Some rule books count one book.", ["book"]),
        ("The first card sets the suit. Many tables set a limit, or a set of them.", []),
        ("Take it, and they are set.", ["are set"]),
        ("A broken promise, but spades aren't broken.", ["aren't broken"]),
    ],
)
def test_a_word_in_another_sense_is_left_alone(text, terms):
    assert explained(explain_terms(render(text))) == terms


def test_links_headings_and_attributes_are_left_alone():
    html = render('## A book\n\n[a book](/book/ "one > book") and `book`')
    assert explain_terms(html) == html


def test_text_and_definitions_stay_text():
    Term.objects.filter(slug="book").update(definition="<script>")
    Term.objects.create(slug="lt", name="lt", definition="x", spellings="lt, (")
    template = Template("{% load glossary %}{{ text|explain_terms }}")
    html = template.render(Context({"text": "<i> a book"}))
    assert html.startswith("&lt;i&gt; a <button")
    assert "<script>" not in html


def test_an_empty_glossary_changes_nothing():
    assert Explainer([])(render("A book.")) == render("A book.")


def test_the_admin_refuses_a_spelling_that_another_term_has(admin_client):
    term = {"name": "Pile", "slug": "pile", "definition": "A trick.", "kind": "slang"}
    refused = admin_client.post("/admin/glossary/term/add/", term | {"spellings": "pile, Books"})
    assert "“books” is already explained by the term “Book”" in refused.text
    admin_client.post("/admin/glossary/term/add/", term | {"spellings": "pile"})
    assert explained(explain_terms("One pile.")) == ["pile"]


def test_the_search_knows_a_terms_spellings_but_not_its_other_senses(client):
    page = client.get(reverse("reference:glossary")).text
    assert re.search(r'id="book"[^>]*data-words="([^"]*)"', page)[1] == "Book book, books"
