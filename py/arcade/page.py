"""What every screen needs from the page: elements, listeners that end with it, and messages."""

from __future__ import annotations

from browser import document, window

from rules import address
from rules.chance import MAX_SEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from browser import Element, Event

    Sharer = Callable[[], tuple[dict[str, str], str]]


class Visit:
    """One stay on one screen. Ending it removes every listener that `listen` added."""

    def __init__(self, route: str) -> None:
        self.route = route
        self.controller = window.AbortController.new()
        self.sharer: Sharer | None = None


_visit = Visit("home")


def visit() -> Visit:
    return _visit


def begin_visit(route: str) -> None:
    global _visit
    _visit.controller.abort()
    _visit = Visit(route)


def listen(
    target: Element, name: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """Listen until the player leaves the screen."""
    # Brython's `unbind` can silently leave a listener attached; a signal cannot.
    options = {"signal": _visit.controller.signal, "capture": capture, "passive": False}
    target.addEventListener(name, handler, options)


def watch_attention(away: Callable[[], object], back: Callable[[], object]) -> None:
    """Call `away` when the tab is hidden or the menu opens, and `back` once neither is so."""

    def check(_event: Event) -> None:
        if is_away():
            away()
        else:
            back()

    listen(document, "visibilitychange", check)
    listen(document["menu-button"], "click", lambda _event: away())
    listen(document["menu"], "close", check)


def is_away() -> bool:
    return bool(document.hidden or document["menu"].open)


def make(tag: str, class_name: str = "", text: str = "") -> Element:
    """Make an element. Its text is never read as markup."""
    element = document.createElement(tag)
    if class_name:
        element.className = class_name
    if text:
        element.textContent = text
    return element


def in_language(english: str, chinese: str) -> str:
    """Pick the wording for the current screen."""
    return chinese if chinese and document[_visit.route].lang.startswith("zh") else english


def notify(english: str, chinese: str = "") -> None:
    """Show a message from the arcade until it is dismissed or the screen changes."""
    text = in_language(english, chinese)
    line = make("p", text=text)
    line.lang = "en" if text == english else "zh-Hant-TW"
    if text not in document["notice-text"].textContent:
        document["notice-text"].append(line)


def clear_notices() -> None:
    document["notice-text"].replaceChildren()


def focus_screen() -> None:
    document[_visit.route].focus({"preventScroll": True})


def close_menu() -> None:
    document["menu"].close()


def offer_share(sharer: Sharer) -> None:
    """Give the Share button a way to get the round's link parameters and its result text."""
    _visit.sharer = sharer


def set_address(params: dict[str, str]) -> None:
    """Change the link parameters without restarting the screen or adding to the history."""
    window.history.replaceState("", "", address.write(_visit.route, params))


def fresh_seed() -> int:
    return int(window.Math.random() * (MAX_SEED + 1))


def now() -> int:
    """Give the wall clock in milliseconds."""
    return int(window.Date.now())
