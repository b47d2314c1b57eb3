"""Saved house rules in any page: see `reference/saved_rules.html`."""

from django import template
from django.http import HttpRequest

from engine.describe import rules_name
from play.rules_form import rules_data, rules_query
from play.web.identity import current_player
from spades_site.reference.house_rules import saved_for
from spades_site.reference.models import HouseRules

register = template.Library()
register.filter(rules_name)
register.filter(rules_data)
register.filter(rules_query)


@register.simple_tag
def saved_house_rules(request: HttpRequest) -> list[HouseRules]:
    return saved_for(current_player(request))
