"""List the public interface of whichever copy of the project is on the path.

    PYTHONPATH=A_RELEASE python tests/interface/surface.py > tests/interface/released.json

It has to run on old releases too, so it names as little of the project as it can.
"""

import ast
import inspect
import json
import os
import pkgutil
import re
import runpy
from argparse import ArgumentParser
from contextlib import suppress
from enum import Enum
from importlib import import_module
from pathlib import Path
from unittest import mock

import django
from django.apps import apps
from django.conf import global_settings
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand
from django.urls import URLResolver, get_resolver

import engine

ROOT = Path(engine.__file__).parent.parent
PACKAGES = ("engine", "lessons", "play", "spades_site")
PROGRAMS = {
    "spades engine": "engine.cli",
    "spades arena": "engine.ai.arena",
    "python -m training": "training.__main__",
    "python -m lessons.core": "lessons.core.report",
}


def is_ours(module_name):
    return module_name.partition(".")[0] in PACKAGES


def commands():
    """Each command with each of its subcommands, flags, operands and choices."""
    parsers = {name: _parser_of(import_module(module).main) for name, module in PROGRAMS.items()}
    for name, app in get_commands().items():
        if is_ours(app):
            parsers[f"spades {name}"] = load_command_class(app, name).create_parser("spades", name)
    djangos = set(BaseCommand().create_parser("", "")._option_string_actions)
    for name, parser in parsers.items():
        yield from _usages(name, parser, djangos)


def _parser_of(main):
    stop = mock.patch.object(ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit)
    with stop as parse_args, suppress(SystemExit):
        main([])
    return parse_args.call_args.args[0]


def _usages(command, parser, ignored):
    yield command
    for action in parser._actions:
        if action.nargs == "A...":
            for name, subparser in action.choices.items():
                yield from _usages(f"{command} {name}", subparser, ignored)
            continue
        for word in set(action.option_strings or [action.dest.upper()]) - ignored:
            yield f"{command} {word}"
            yield from (f"{command} {word} {choice}" for choice in action.choices or ())


def routes(resolver=None, prefix="/", namespace=""):
    """Each address and its name. Of Django's admin, only the lists of our models."""
    for entry in (resolver or get_resolver()).url_patterns:
        address = prefix + re.sub(r"<[^>]+>", "*", str(entry.pattern))
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry, address, inner)
        elif namespace != "admin:" or str(entry.name).endswith("_changelist"):
            yield f"{address} {namespace}{entry.name}"


def attributes():
    """The `data-*` attributes that templates and Python write."""
    for folder in ("templates", *PACKAGES):
        for path in [*(ROOT / folder).rglob("*.html"), *(ROOT / folder).rglob("*.py")]:
            yield from re.findall(r"\bdata-[a-z][a-z-]*", path.read_text("utf-8"))


def settings():
    """The environment variables that the settings read, and the settings that are our own."""
    mapping = type(os.environ)
    spy = mock.patch.object(mapping, "__getitem__", autospec=True, side_effect=mapping.__getitem__)
    with spy as read:
        values = runpy.run_path(str(ROOT / "spades_site" / "settings.py"))
    yield from (f"${call.args[1]}" for call in read.call_args_list)
    for name in set(values) - set(dir(global_settings)):
        if name.isupper() and not name.startswith(("_", "AXES_", "SERVESTATIC_", "PACKAGE")):
            yield name


def models():
    """Each app label, and each model's table and fields."""
    for app in apps.get_app_configs():
        if is_ours(app.name):
            yield app.label
            for model in app.get_models():
                yield f"{model._meta.label} in {model._meta.db_table}"
                yield from (f"{model._meta.label}.{f.name}" for f in model._meta.get_fields())


def python_names():
    """Yield ("module:name", object) for each public name, and for a class's own members."""
    for module_name, names in _public_modules():
        module = import_module(module_name)
        for name in names:
            value = getattr(module, name)
            yield f"{module_name}:{name}", value
            if inspect.isclass(value) and is_ours(value.__module__):
                for member in _members(value):
                    yield f"{module_name}:{name}.{member}", member_of(value, member)


def _public_modules():
    for found in pkgutil.iter_modules(engine.__path__, "engine."):
        module = import_module(found.name)
        yield found.name, module.__all__ if found.ispkg else _defined_in(module)
    for app in apps.get_app_configs():
        if is_ours(app.name) and app.models_module:
            yield app.models_module.__name__, [model.__name__ for model in app.get_models()]


def _defined_in(node):
    """The public names that a module's or class's own source defines."""
    tree = ast.parse(inspect.getsource(node))
    for statement in tree.body[0].body if inspect.isclass(node) else tree.body:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names = [name]
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                names = [part.id for part in ast.walk(target) if isinstance(part, ast.Name)]
            case _:
                names = []
        yield from (name for name in names if not name.startswith("_"))


def _members(cls):
    ours = [base for base in cls.__mro__ if is_ours(base.__module__)]
    return {name for base in ours for name in _defined_in(base)} - {"Meta"}


def member_of(cls, name):
    """A class's member, or None for one that only its instances have. Raises AttributeError."""
    declared = any(name in inspect.get_annotations(base) for base in cls.__mro__)
    return getattr(cls, name, None) if declared else getattr(cls, name)


def promise(value):
    """What callers can rely on: an enum member's value, an error's bases, or the parameters."""
    if isinstance(value, Enum):
        return {"value": repr(value.value)}
    if inspect.isclass(value) and issubclass(value, Exception):
        return {"bases": [base.__name__ for base in value.__mro__[1:-2]]}
    if inspect.isclass(value) and issubclass(value, (Enum, django.db.models.Model)):
        return {}
    if callable(value) and is_ours(getattr(value, "__module__", None) or ""):
        with suppress(ValueError):  # A class that takes a built-in's arguments.
            return {"parameters": parameters(value)}
    return {}


def parameters(function):
    """The signature without types. A default that isn't a plain value is written `name=...`."""
    words = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and not any(w[0] == "*" for w in words):
            words.append("*")
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}
        word = stars.get(parameter.kind, "") + parameter.name
        if parameter.default is not parameter.empty:
            plain = type(parameter.default) in (int, float, bool, str)
            word += f"={parameter.default!r}" if plain else "=..."
        words.append(word)
    return words


LISTS = {f.__name__: f for f in (commands, routes, attributes, settings, models)}

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "spades_site.settings"
    django.setup()
    found = {name: sorted(set(listing())) for name, listing in LISTS.items()}
    found["python"] = [
        [name, promise(value)] for name, value in sorted(dict(python_names()).items())
    ]
    # One fact a line, so that a new release's additions read well in a diff.
    sections = [
        f'"{name}": [\n' + ",\n".join(map(json.dumps, facts)) + "\n]"
        for name, facts in found.items()
    ]
    print("{\n" + ",\n".join(sections) + "\n}")
