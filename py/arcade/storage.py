"""Turning saves into text and back, and carrying on when localStorage fails."""

from __future__ import annotations

from browser import window
from javascript import JSON

from arcade import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from builtins import Exception as JavascriptError

    from saves.shapes import Format, Value

UNREADABLE = ".unreadable"
Failure = JavascriptError  # what localStorage raises when it is blocked or full

has_failed = False


def report_failure() -> None:
    global has_failed
    if not has_failed:
        has_failed = True
        page.notify(
            "Progress is not being saved: this browser's storage is blocked or full.",
            "目前無法儲存進度：瀏覽器的儲存空間已滿或被封鎖。",
        )


def encode(value: object) -> str:
    return JSON.stringify(value)


def parse(text: str) -> object:
    """Read JSON, or raise ValueError."""
    try:
        return JSON.parse(text)
    except Exception as error:  # bad syntax, or nesting deep enough to exhaust the stack
        raise ValueError("not JSON") from error


def decode(form: Format[Value], text: object) -> Value:
    """Read what `getItem` gave. A value that fails its check is set aside, not lost."""
    if not isinstance(text, str):
        return form.empty()
    try:
        return form.check(parse(text))
    except ValueError:
        set_aside(form.KEY, text)
        return form.empty()


def set_aside(key: str, text: str) -> None:
    store = window.localStorage
    spare, count = key + UNREADABLE, 1
    while isinstance(store.getItem(spare), str) and store.getItem(spare) != text:
        count += 1
        spare = f"{key}{UNREADABLE}.{count}"
    store.setItem(spare, text)
    store.removeItem(key)
    page.notify(
        "Some saved progress could not be read. It has been kept aside, not deleted.",
        "有一筆存檔無法讀取，已另外保留，沒有刪除。",
    )


def read(form: Format[Value]) -> Value:
    try:
        return decode(form, window.localStorage.getItem(form.KEY))
    except Failure:
        report_failure()
        return form.empty()


def sync(form: Format[Value], save: Value) -> Value:
    """Merge `save` with what is stored, since another tab may have played; store the result."""
    try:
        save = form.merge(save, decode(form, window.localStorage.getItem(form.KEY)))
        window.localStorage.setItem(form.KEY, encode(save))
    except Failure:
        report_failure()
    return save
