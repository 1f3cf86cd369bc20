"""Each game's recent results, and the dates of its finished dailies."""

from __future__ import annotations

from rules.dailies import is_date
from saves import shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from saves.shapes import Save

KEY = "nightArcade.results"
VERSION = 1
GAMES = ("night-hangman", "night-flap", "shadowbound", "word-hunter", "word-hunt")
RECENT = 10
LONGEST_TEXT = 200
MOST_DAILIES = 40_000
LAST_TIME = 8_640_000_000_000_000  # JavaScript's Date can show nothing later


def empty() -> Save:
    return {"version": VERSION, "games": {game: {"recent": [], "dailies": []} for game in GAMES}}


def check(data: object) -> Save:
    save = empty()
    for game, entry in shapes.mapping(shapes.versioned(data, VERSION).get("games")).items():
        recent = shapes.listing(shapes.mapping(entry).get("recent"), RECENT)
        dates = shapes.listing(entry.get("dailies"), MOST_DAILIES)
        if not all(is_date(shapes.text(date, 10)) for date in dates):
            raise ValueError("not a date")
        save["games"][shapes.one_of(game, GAMES)] = {
            "recent": [check_result(shapes.mapping(result)) for result in recent],
            "dailies": dates,
        }
    return save


def check_result(result: Save) -> Save:
    return {
        "at": shapes.whole(result.get("at"), 0, LAST_TIME),
        "text": shapes.text(result.get("text"), LONGEST_TEXT),
    }


def merge(ours: Save, theirs: Save) -> Save:
    games = {game: merge_game(ours["games"][game], theirs["games"][game]) for game in GAMES}
    return {"version": VERSION, "games": games}


def merge_game(ours: Save, theirs: Save) -> Save:
    results = {(result["at"], result["text"]) for result in ours["recent"] + theirs["recent"]}
    return {
        "recent": [{"at": at, "text": text} for at, text in sorted(results, reverse=True)[:RECENT]],
        "dailies": sorted(set(ours["dailies"] + theirs["dailies"])),
    }
