"""`{% load glossary %}{{ html|explain_terms }}`"""

from django import template

from lessons.glossary.explain import explain_terms

register = template.Library()
register.filter(explain_terms)
