"""Authors' text is sanitised, and cards in it are named."""

from html.parser import HTMLParser

import pytest

from play.display import markup


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


@pytest.mark.parametrize("render", [markup.render, markup.render_inline, markup.plain])
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<img src=x onerror="alert(1)">',
        "[link](javascript:alert(1))",
        "![picture](https://example.com/tracker.png)",
        '[link](/learn/ "K♥\\" onclick=\\"alert(1)")',
    ],
)
def test_text_never_becomes_script_or_loads_anything(render, text):
    for tag, attributes in tags(render(text)):
        assert tag in ("p", "a", "span")
        assert set(attributes) <= {"href", "title", "rel", "class", "role", "aria-label"}
        assert not attributes.get("href", "").startswith("javascript")


def test_a_card_in_a_sentence_is_spoken_by_name():
    names = [a["aria-label"] for _, a in tags(markup.plain("Play the K♥, not the 10♠."))]
    assert names == ["king of hearts", "10 of spades"]
