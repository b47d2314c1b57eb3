"""Loading the content that ships with the site, without undoing anyone's work."""

from collections.abc import Mapping
from typing import Any

from django.db import models, transaction


class Shipment(models.Model):
    """What a release last gave one row. It outlives the row, which keeps a deletion final."""

    slug = models.SlugField(unique=True)
    values = models.JSONField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return self.slug


@transaction.atomic
def load_shipped(
    model: type[models.Model], ledger: type[Shipment], shipped: Mapping[str, dict[str, Any]]
) -> str:
    """Add what is new and upgrade what nobody has edited, by slug. Returns a summary."""
    rows, receipts = model._default_manager, ledger._default_manager
    earlier = dict(receipts.values_list("slug", "values"))
    added = upgraded = 0
    for slug, values in shipped.items():
        if slug not in earlier:
            added += rows.get_or_create(slug=slug, defaults=values)[1]
            receipts.create(slug=slug, values=values)
        elif earlier[slug] != values and rows.filter(slug=slug, **earlier[slug]).update(**values):
            upgraded += 1
            receipts.filter(slug=slug).update(values=values)
    return f"{added} added, {upgraded} upgraded"
