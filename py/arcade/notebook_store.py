"""The one copy of the notebook that Word Hunter writes and the notebook's screen reads."""

from __future__ import annotations

from browser import window

from arcade import storage
from saves import notebook as form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from saves.shapes import Save

_notebook = form.empty()
_last_text: object = None  # what storage held when it was last read or written


def read() -> Save:
    """Give the notebook: the very same object, until something changes it."""
    global _notebook, _last_text
    try:
        text = window.localStorage.getItem(form.KEY)
        # Checking thousands of words is slow, so it is done only after someone else has written.
        if isinstance(text, str) and text != _last_text:
            _notebook = form.merge(_notebook, storage.decode(form, text))
            _last_text = text
    except storage.Failure:
        storage.report_failure()
    return _notebook


def add(page: Save) -> Save:
    global _notebook, _last_text
    _notebook = form.merge(read(), page)
    try:
        text = storage.encode(_notebook)
        window.localStorage.setItem(form.KEY, text)
        _last_text = text
    except storage.Failure:
        storage.report_failure()
    return _notebook
