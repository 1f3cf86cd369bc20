"""The home screen. Its cards are plain HTML; this adds the player's bests and today's dailies."""

from __future__ import annotations

from browser import document, timer, window

from arcade import calendar, page, storage
from rules import address
from saves import games, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rules.address import Options

midnight_timer = 0


def start(_options: Options) -> None:
    page.listen(window, "storage", lambda _event: show())
    page.listen(document, "visibilitychange", lambda _event: show())
    show()


def stop() -> None:
    timer.clear_timeout(midnight_timer)


def show() -> None:
    global midnight_timer
    show_cards()
    show_dailies()
    timer.clear_timeout(midnight_timer)
    midnight_timer = timer.set_timeout(show, calendar.until_tomorrow())


def show_cards() -> None:
    for route, forms in games.SAVES.items():
        saves = [storage.read(form) for form in forms]
        card = document[f"card-{route}"]
        card.select(".best")[0].textContent = forms[0].best(saves[0]) or "No best yet"
        card.select(".resume")[0].hidden = not forms[-1].in_progress(saves[-1])


def show_dailies() -> None:
    today = calendar.today()
    done = 0
    for route, played in storage.read(results)["games"].items():
        link = document[f"daily-{route}"]
        link.setAttribute("href", address.write(route, {"daily": today}))
        is_done = today in played["dailies"]
        link.classList.toggle("done", is_done)
        link.select(".state")[0].textContent = "Done" if is_done else "Play"
        done += is_done
    document["daily-count"].textContent = f"{today} · {done} of {len(games.SAVES)} done"
