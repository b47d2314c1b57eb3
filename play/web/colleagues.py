"""Forms that two people may have open at once. Neither's edit is lost to the other's."""

import hashlib
import json
from contextlib import suppress
from copy import copy
from datetime import datetime
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.text import capfirst, get_text_list

if TYPE_CHECKING:
    ModelForm = forms.ModelForm[Any]
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelForm, ModelAdmin = forms.ModelForm, admin.ModelAdmin


class SharedForm(ModelForm):
    """Its page sends back `base`, a fingerprint of each value as the page first showed it.

    A field that only a colleague has changed since keeps their value. One that both have changed
    gets an error that quotes theirs, and saving a second time replaces it.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.merged: list[str] = []  #: the fields that keep a colleague's value
        self.conflicts: list[str] = []
        self._base = {name: _fingerprint(value) for name, value in self.stored().items()}
        with suppress(TypeError, ValueError):
            self._base |= json.loads(self.data.get(self.add_prefix("base"), ""))

    def stored(self) -> dict[str, Any]:
        """What the database now holds for each value that the form can change."""
        editable = [name for name, field in self.fields.items() if not field.disabled]
        return {name: self.initial[name] for name in editable if name in self.initial}

    @property
    def base(self) -> str:
        return json.dumps(self._base)

    def clean(self) -> dict[str, Any] | None:
        super().clean()
        for name, value in self.stored().items() if self.instance.pk else ():
            seen, theirs = self._base[name], _fingerprint(value)
            if theirs == seen or name not in self.cleaned_data:
                continue
            mine = _fingerprint(self.cleaned_data[name])
            if mine == seen:
                del self.cleaned_data[name]
                self.merged.append(name)
            elif mine != theirs:
                self._base[name] = theirs
                self.conflicts.append(name)
                self.add_error(name if name in self.fields else None, self._conflict(name, value))
        return self.cleaned_data

    def in_words(self, name: str, value: Any) -> str:
        """A colleague's value. Of a long text, only the lines that this form's text lacks."""
        if isinstance(self.fields[name], forms.ChoiceField):
            value = value if isinstance(value, list) else [getattr(self.instance, name)]
            return ", ".join(map(str, value))
        mine = str(self.cleaned_data[name]).splitlines()
        return " … ".join(line for line in str(value).splitlines() if line not in mine)

    def _conflict(self, name: str, value: object) -> str:
        theirs = self.in_words(name, value)
        change = f"Theirs has “{theirs}”." if theirs else "They took something out."
        return (
            f"Not saved: someone else changed the {self._label(name)} while you were editing. "
            f"{change} Yours is still here, and saving again replaces theirs."
        )

    def _label(self, name: str) -> str:
        return str(self[name].label if name in self.fields else name).lower()

    def tell_merged(self, request: HttpRequest) -> None:
        if self.merged:
            which = get_text_list([self._label(name) for name in self.merged], "and")
            note = f"someone else changed the {which} of “{self.instance}”. Both edits are kept."
            messages.info(request, capfirst(note))


def _fingerprint(value: object) -> str:
    """The same for a stored value and for that value sent back through a form."""
    if isinstance(value, list | QuerySet):
        value = sorted(map(_fingerprint, value))
    elif isinstance(value, Model):
        value = value.pk
    elif isinstance(value, datetime):
        value = int(value.timestamp())
    text = "" if value is None else "\n".join(str(value).strip().splitlines())
    return hashlib.sha256(text.encode()).hexdigest()[:12]


class SharedAdmin(ModelAdmin):
    """Makes a model's admin forms `SharedForm`s. The admin's templates send their `base`.

    A save locks its rows before it reads them, so that simultaneous saves take turns.
    """

    def get_form(self, *args: Any, **kwargs: Any) -> Any:
        return _shared(super().get_form(*args, **kwargs))

    def get_changelist_form(self, *args: Any, **kwargs: Any) -> Any:
        return _shared(super().get_changelist_form(*args, **kwargs))

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        form.tell_merged(request)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """If the row was deleted meanwhile, what was typed comes back in the form for a new one."""
        if request.method != "POST":
            return super().change_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            row = self.get_object(request, unquote(object_id))
            exists = row is not None and self._lock(pk=row.pk)
            if exists or not self.has_add_permission(request):
                return super().change_view(request, object_id, *args, **kwargs)
        messages.warning(request, "Not saved: someone else deleted this. Save to add it again.")
        again = copy(request)
        again.method, again.GET = "GET", request.POST
        route = f"admin:{self.opts.app_label}_{self.opts.model_name}_add"
        return self.add_view(again, form_url=reverse(route))

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "_save" not in request.POST:
            return super().changelist_view(request, *args, **kwargs)
        with transaction.atomic():
            self._lock()
            return super().changelist_view(request, *args, **kwargs)

    def _lock(self, **which: Any) -> bool:
        """Hold these rows until the transaction ends, and say whether there are any.

        On SQLite, starting the transaction has already taken the one lock that there is.
        """
        # `no_key` lets others go on adding rows that refer to these, such as a user's log entries.
        rows = self.model._default_manager.select_for_update(no_key=True).filter(**which)
        return bool(rows.order_by("pk").values_list("pk"))


def _shared(form: Any) -> Any:
    return type(form)(form.__name__, (SharedForm, form), {})
