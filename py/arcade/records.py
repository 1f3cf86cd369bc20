"""The records screen: each game's bests, streaks and recent results."""

from __future__ import annotations

from browser import document, window

from arcade import calendar, page, storage
from rules import dailies
from saves import games, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from browser import Element

    from rules.address import Options
    from saves.shapes import Save

WHEN = {"day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit"}


def start(_options: Options) -> None:
    page.listen(window, "storage", lambda _event: show())
    show()


def stop() -> None:
    """Nothing runs on this screen."""


def show() -> None:
    for route, played in storage.read(results)["games"].items():
        figures = [row for form in games.SAVES[route] for row in form.records(storage.read(form))]
        figures.append(("Dailies done", str(len(played["dailies"]))))
        figures.append(("Daily streak", str(dailies.streak(played["dailies"], calendar.today()))))
        panel = document[f"records-{route}"]
        panel.select("dl")[0].replaceChildren(*(figure(*row) for row in figures))
        lines = [result_line(result) for result in played["recent"]]
        panel.select("ol")[0].replaceChildren(*lines or [page.make("li", "none", "None yet.")])


def figure(label: str, value: str) -> Element:
    pair = page.make("div")
    pair.append(page.make("dt", text=label), page.make("dd", text=value))
    return pair


def result_line(result: Save) -> Element:
    line = page.make("li")
    when = page.make("span", "when", calendar.describe(result["at"], WHEN))
    line.append(page.make("span", text=result["text"]), when)
    return line
