"""Noting a finished round for the records screen and the home screen's dailies."""

from arcade import page, storage
from saves import results as form


def record(route: str, text: str, daily: str | None = None) -> None:
    """`daily` is the date that the round began under, which may no longer be today."""
    save = form.empty()
    save["games"][route] = {
        "recent": [{"at": page.now(), "text": text[: form.LONGEST_TEXT]}],
        "dailies": [daily] if daily else [],
    }
    storage.sync(form, save)
