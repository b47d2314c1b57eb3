import html
import re
from importlib.resources import files

import pytest
from django.core.management import call_command
from django.forms import model_to_dict
from django.urls import resolve
from django.utils.html import strip_tags

from lessons.glossary.management.commands.load_glossary import shipped_terms
from lessons.glossary.shipping import load_shipped
from spades_site.reference.directives import page_faults, render_page
from spades_site.reference.management.commands.load_reference import shipped_pages
from spades_site.reference.models import Page, ShippedPage

pytestmark = pytest.mark.django_db
SHIPPED = shipped_pages()


@pytest.fixture
def _loaded(db):
    call_command("load_reference", verbosity=0)
    call_command("load_glossary", verbosity=0)


def figure(name, **values):
    return "\n".join([f"::: {name}", *(f"{key}: {value}" for key, value in values.items()), ":::"])


def words(markup):
    return " ".join(html.unescape(strip_tags(markup.replace("<td", " <td"))).split())


@pytest.mark.usefixtures("_loaded")
@pytest.mark.parametrize("slug", SHIPPED)
def test_a_shipped_page_has_figures_that_work_and_links_that_lead_somewhere(client, slug):
    Page.objects.get(slug=slug).full_clean()
    assert page_faults(SHIPPED[slug]["body"]) == []
    assert "<figure" in client.get(f"/rules/{slug}/").text
    for path in re.findall(r"\]\(([^)?]+)", SHIPPED[slug]["body"]):
        assert resolve(path).kwargs.get("slug", slug) in SHIPPED


@pytest.mark.usefixtures("_loaded")
@pytest.mark.parametrize(
    ("slug", "query", "field"),
    [
        ("variants", "preset=whiz", 'name="preset" value="whiz"'),
        (
            "reneging",
            "preset=classic&amp;renege=three-tricks",
            'name="renege" value="three-tricks"',
        ),
    ],
)
def test_a_link_to_try_some_rules_lands_on_a_button_that_starts_them(client, slug, query, field):
    link = f"/house-rules/card/?{query}"
    assert f'href="{link}"' in client.get(f"/rules/{slug}/").text
    (form,) = re.findall(
        r'action="/play/practice/".*?</form>', client.get(html.unescape(link)).text, re.S
    )
    assert field in form


def test_pages_and_terms_name_only_lessons_in_the_catalogue():
    listed = set(re.findall(r"[a-z-]+", files("lessons").joinpath("catalogue.yaml").read_text()))
    for page in SHIPPED.values():
        assert set() < set(Page(**page).lesson_slugs) <= listed
    assert {term["lesson"] for term in shipped_terms().values()} - {""} <= listed


@pytest.mark.usefixtures("_loaded")
def test_only_published_lessons_are_linked(client):
    assert "/learn/following-suit/" not in client.get("/rules/").text
    call_command("lessons", "load", verbosity=0)
    assert "/learn/following-suit/" in client.get("/rules/").text
    assert "/learn/following-suit/" in client.get("/glossary/").text


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (figure("trick", cards="9d kd ac 4d"), "K♦ wins: it is the highest diamond, the suit led"),
        (figure("trick", cards="AD 2D 3D 4D", rules="jjdd"), "2♦ wins: it is the only spade."),
        (figure("playable", cards="AS 7H 5D", led="JH"), "You must play the 7♥."),
        (figure("playable", cards="AS 7H", led="JC"), "You may play any card."),
        (figure("playable", cards="BJ 7H 5D", deck="jja"), "You may play the 7♥ or 5♦."),
        (figure("trumps", rules="jjd"), "down to the 3♠. Take out the 2♥ and 2♦."),
        (figure("score", bids="4 3 NIL 3", tricks="5 4 0 4"), "This hand +141"),
        (
            figure("score", bids="4,3,1,3", tricks="5,4,1,3", scores="−20, 0", bags="9, 0"),
            "New score With 0 bags. −69",
        ),
        (figure("variants"), "Any number; board of 4; no Nil; ten for 200"),
    ],
)
def test_the_engine_works_out_each_figure(body, said):
    assert said in words(render_page(body))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("Text\n\n::: picture\n:::", "Line 3: After ::: write cards"),
        ("::: cards\ncards: AS", "Line 1: This figure needs a line of just :::"),
        ("::: cards\ncards: AS\n::: cards\ncards: KS\n:::", "Line 1: This figure needs a line"),
        ("::: cards\ncards: AS\n\nMore text.", "Line 4: 'More text.' should be a name"),
        ("::: cards\ncards: AS\ncards: KS\n:::", "already has “cards”"),
        (figure("cards"), "needs a “cards:” line"),
        (figure("cards", crads="AS"), "has no 'crads'"),
        (figure("cards", cards="AS 1H"), "'1H' is not a card"),
        (figure("cards", cards=","), "1 to 13 cards"),
        (figure("cards", cards="AS as"), "appears twice"),
        (figure("cards", cards="BJ"), "not in this game's pack"),
        (figure("cards", cards="AS", rules="bridge"), "rules: “bridge” is not one of"),
        (figure("cards", cards="AS", rules="suicide", players=3), "needs partners"),
        (figure("trick", cards="AS KS"), "A trick has 4 cards, not 2"),
        (figure("playable", cards="AS KS", led="AS"), "appears twice"),
        (figure("score", bids="3, 3", tricks="4, 3, 3, 3"), "You, West, Partner and East"),
        (figure("score", bids="3 3 3 3", tricks="3 3 3 3"), "add up to 12"),
        (figure("score", bids="blind nil,3,3,3", tricks="4 3 3 3"), "don't allow Blind Nil"),
        (figure("score", bids="1 3 1 3", tricks="4 3 3 3", board=4), "Partner: Your side must"),
        (figure("score", bids="3 3 3 3", tricks="4 3 3 3", bags="a, b"), "whole numbers"),
        (figure("score", bids="3 3 3 3", tricks="4 3 3 3", reneged="Al"), "not 'Al'"),
    ],
)
def test_a_wrong_figure_is_refused_with_its_line_and_cause(body, cause):
    (fault,) = page_faults(body)
    assert cause in fault
    assert "This page has a fault" in render_page(body)


def test_a_pages_text_stays_text():
    page = render_page("<script>x</script>\n" + figure("cards", cards="AS", caption="<img src=x>"))
    assert "<script" not in page
    assert "<img" not in page


@pytest.mark.usefixtures("_loaded")
def test_the_admins_examples_all_work(admin_client):
    guide = admin_client.get("/admin/reference/page/add/").text
    examples = re.findall(r"<pre>(.*?)</pre>", guide, re.S)
    assert len(examples) == 6
    assert page_faults("\n".join(examples)) == []


def edit(admin_client, slug, **changes):
    page = Page.objects.get(slug=slug)
    data = model_to_dict(page) | {"body": page.body.replace("\n", "\r\n")} | changes
    return admin_client.post(f"/admin/reference/page/{page.pk}/change/", data)


@pytest.mark.usefixtures("_loaded")
def test_a_teachers_edit_is_checked_shown_and_never_overwritten(admin_client, client):
    wrong = figure("score", bids="3 3 3 3", tricks="3 3 3 3")
    refused = edit(admin_client, "bags", body=wrong, lessons="no-such-lesson").text
    assert "add up to 12" in refused
    assert "“no-such-lesson”" in refused
    assert wrong in refused

    edit(admin_client, "bags", body="Our club ignores them.")
    assert edit(admin_client, "nil").status_code == 302
    Page.objects.filter(slug="history").delete()
    load_shipped(Page, ShippedPage, {s: page | {"body": "Newer."} for s, page in SHIPPED.items()})
    assert "Our club ignores them." in client.get("/rules/bags/").text
    assert "Newer." in client.get("/rules/nil/").text
    assert client.get("/rules/history/").status_code == 404


@pytest.mark.usefixtures("_loaded")
def test_only_editors_see_an_unpublished_page(admin_client, client):
    Page.objects.update(published=False)
    assert client.get("/rules/bags/").status_code == 404
    assert "No rules page is published" in client.get("/rules/").text
    assert "only editors" in admin_client.get("/rules/bags/").text
