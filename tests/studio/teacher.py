"""Drives the step editor as a browser does: only through the fields and buttons on its page."""

import re
from html.parser import HTMLParser

from django.urls import reverse

CARD_CODE = re.compile(r"\b(?:[2-9TJQKA][SHDC]|[BL]J)\b")


class Page(HTMLParser):
    """The editor's fields and buttons, and the words that a person would see or hear."""

    def __init__(self, response, every_form=False):
        super().__init__()
        self.every_form, self.several = every_form, False
        self.fields, self.choices, self.buttons, self.parts = {}, {}, [], []
        self.action, self.open = None, None
        self.feed(response.content.decode())
        self.text = " ".join("".join(self.parts).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if attrs.get("id") == "editor":
            self.action = attrs["action"]
        if tag != "span":
            self.parts.append(f" {attrs.get('aria-label') or ''} ")
        if tag == "input" and attrs.get("type") in ("checkbox", "radio", "submit"):
            if "checked" in attrs:
                self.fields[name] = attrs.get("value", "on")
        elif tag == "input" and name and (self.action or self.every_form):
            self.fields[name] = attrs.get("value") or ""
            self.parts.append("" if attrs.get("type") == "hidden" else self.fields[name])
        elif tag in ("select", "textarea"):
            self.open, self.several = (tag, name), "multiple" in attrs
            if tag == "textarea":
                self.fields[name] = ""
        elif tag == "option":
            name = self.open[1]
            self.choices.setdefault(name, []).append(attrs.get("value", ""))
            if "selected" in attrs or not (self.several or name in self.fields):
                self.fields[name] = attrs.get("value", "")
        elif tag == "button" and name and not {"disabled", "aria-disabled"} & set(attrs):
            self.buttons.append(attrs.get("value"))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.fields[self.open[1]] = data.removeprefix("\n").replace("\n", "\r\n")
        self.parts.append(data)


def words(response):
    return Page(response).text


def form_data(response):
    """What a browser would send from this page, untouched."""
    return Page(response, every_form=True).fields


class Editor:
    def __init__(self, client, lesson, key=None, kind=None):
        self.client, self.lesson = client, lesson
        name, last = ("studio:step", key) if key else ("studio:add-step", kind)
        self._load(client.get(reverse(name, args=[lesson.pk, last])))
        self.key = self.page.action.split("/")[-2]

    def _load(self, response):
        assert response.status_code == 200
        self.page, self.context = Page(response), response.context[0]
        self.draft = self.context["draft"]
        self.said = " ".join([self.context["refusal"], self.context["notes"]]).strip()

    def _send(self, **extra):
        self._load(self.client.post(self.page.action, self.page.fields | extra))
        return self

    def type(self, fields):
        assert set(fields) <= set(self.page.fields)
        return self._send(**fields)

    def press(self, *values):
        for value in values:
            assert value in self.page.buttons, f"{value} isn't on the page. {self.said}"
            self._send(do=value)
        return self

    def each(self, action, codes):
        return self.press(*(f"{action}:{code}" for code in codes.split()))

    def save(self, how="stay"):
        return self._send(save=how)

    @property
    def stored(self):
        return self.lesson.steps.get(key=self.key).data
