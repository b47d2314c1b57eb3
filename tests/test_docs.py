"""Every link in the docs, and every mention of a doc in the source, leads somewhere."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = ("benchmarks", "engine", "lessons", "play", "spades_site", "templates", "training")


def parsed(page):
    return MarkdownIt().parse(page.read_text("utf-8"))


def links(page):
    for block in parsed(page):
        for token in block.children or ():
            target = token.attrGet("href") or token.attrGet("src")
            if target and "://" not in target:
                yield target


def anchors(page):
    """Each heading's anchor, as GitHub spells it."""
    tokens = parsed(page)
    headings = [tokens[i + 1].content for i, t in enumerate(tokens) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_docs_that_the_source_names_exist():
    files = [path for folder in SOURCES for path in (ROOT / folder).rglob("*")]
    broken = [
        f"{path.relative_to(ROOT)}: {link}"
        for path in files
        if path.suffix in (".py", ".html", ".js", ".yaml")
        for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", path.read_text("utf-8"))
        if not leads_somewhere(link, ROOT / "README.md")
    ]
    assert broken == []
