"""Saved house rules in any page: see `reference/saved_rules.html`."""

from typing import Any

from django import template
from django.http import HttpRequest

from engine.describe import differences_in_words, rules_name, sentences_by_topic
from engine.rules import Rules
from play.rules_form import rules_data, rules_query
from play.web.identity import current_player
from spades_site.reference.house_rules import saved_for
from spades_site.reference.models import HouseRules

register = template.Library()
register.filter(rules_name)
register.filter(rules_data)
register.filter(rules_query)


@register.inclusion_tag("reference/rule_lines.html")
def rule_lines(rules: Rules) -> dict[str, Any]:
    """The rules by topic, with what differs from Classic in bold."""
    return {"topics": sentences_by_topic(rules), "different": differences_in_words(rules)}


@register.simple_tag
def saved_house_rules(request: HttpRequest) -> list[HouseRules]:
    return saved_for(current_player(request))
