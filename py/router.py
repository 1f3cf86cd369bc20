"""Follows the address: stops the old screen, then imports and starts the new one."""

from __future__ import annotations

from browser import document, window

from arcade import page, scripts, settings
from rules import address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from browser import Event

    from rules.address import Options
    from rules.pack import Pack

# Each route has the element of the same id in index.html, and a module with `start` and `stop`.
SCREENS = {
    "home": "arcade.home",
    "night-hangman": "night_hangman",
    "night-flap": "night_flap",
    "shadowbound": "shadowbound",
    "word-hunter": "word_hunter",
    "word-hunt": "word_hunt",
    "notebook": "arcade.notebook",
    "lists": "arcade.lists",
    "records": "arcade.records",
}
TAKE_PACKS = ("night-hangman", "word-hunt")

root = document.documentElement
running: Any = None


def follow_address(_event: Event | None = None) -> None:
    leave()
    options = address.parse(window.location.hash)
    known = options.route in SCREENS
    if not known:
        options = address.parse("")
    page.begin_visit(options.route)
    settings.refresh()
    if not known:
        page.notify("There is no page at that address. Pick a game to play.")
    elif options.unreadable:
        page.notify(
            f"This link's {options.unreadable} is damaged, so here is an ordinary round.",
            "這個連結的內容不完整或有誤，已改為一般回合。",
        )
    fetch(options)


def leave() -> None:
    global running
    root.removeAttribute("data-route")
    root.setAttribute("data-loading", "screen")
    page.close_menu()
    page.clear_notices()
    if running is not None:
        screen, running = running, None
        screen.stop()


def fetch(options: Options) -> None:
    """Get the screen's code, and the words that its link names."""

    def fetch_pack() -> None:
        from arcade import packs

        packs.resolve(options, take_pack)

    def take_pack(pack: Pack | None) -> None:
        options.pack = pack
        enter(options)

    module = SCREENS[options.route]
    if options.route in TAKE_PACKS and ("pack" in options.params or "list" in options.params):
        scripts.load([module, "arcade.packs"], fetch_pack, fail)
    else:
        scripts.load([module], lambda: enter(options), fail)


def enter(options: Options) -> None:
    global running
    try:
        running = __import__(SCREENS[options.route], fromlist=["start"])
        show(options.route)
        page.focus_screen()
        running.start(options)
    except Exception:
        fail()
        raise
    root.setAttribute("data-route", options.route)


def fail() -> None:
    """Fall back on the home screen's plain links, so that the page is never blank."""
    show("home")
    scripts.report_failure()


def show(route: str) -> None:
    for name in SCREENS:
        document[name].hidden = name != route
    root.setAttribute("data-screen", route)
    root.removeAttribute("data-loading")
    document.title = document[route].getAttribute("data-title")
    window.scrollTo(0, 0)


def with_menu(action: Callable[[Any], object]) -> None:
    """Fetch the menu's code on first use, to keep it out of a game's start-up."""

    def act() -> None:
        from arcade import menu

        action(menu)

    scripts.load(["arcade.menu"], act, scripts.report_failure)


def on_click(event: Event) -> None:
    by_keyboard = event.detail == 0
    if event.target.matches("#menu-button, #menu-button *"):
        with_menu(lambda menu: menu.show(by_keyboard))
    elif event.target.matches("[data-share], [data-share] *"):
        with_menu(lambda menu: menu.share_round())
    elif event.target.matches("#notice-close, #notice-close *"):
        page.clear_notices()
        page.focus_screen()


def main() -> None:
    window.addEventListener("hashchange", follow_address)
    window.addEventListener("storage", lambda _event: settings.refresh())
    document.addEventListener("click", on_click)
    follow_address()


main()
