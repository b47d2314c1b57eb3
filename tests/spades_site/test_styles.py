"""The style sheets keep to what the oldest supported browsers understand."""

import re
from pathlib import Path

from django.contrib.staticfiles.finders import AppDirectoriesFinder

TOO_NEW = re.compile(r"light-dark\(|color-mix\(|^\s*&", re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def test_no_style_sheet_is_too_new_for_safari_16():
    sheets = {
        name: COMMENT.sub("", Path(storage.path(name)).read_text(encoding="utf-8"))
        for name, storage in AppDirectoriesFinder().list(["admin"])
        if name.endswith(".css")
    }
    assert "site/theme.css" in sheets
    assert [name for name, text in sheets.items() if TOO_NEW.search(text)] == []
