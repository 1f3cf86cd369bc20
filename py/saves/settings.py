"""The settings that the player has changed. The rest follow the briefs and the system."""

from __future__ import annotations

from saves import shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from saves.shapes import Save

KEY = "nightArcade.settings"
VERSION = 1
SWITCHES = ("sound", "music", "gentleScare", "reducedMotion")
TIME_FACTORS = (1, 2, 10)
LONGEST_HOST = 500


def empty() -> Save:
    return {"version": VERSION, "chosen": {}}


def check(data: object) -> Save:
    chosen = {}
    for name, entry in shapes.mapping(shapes.versioned(data, VERSION).get("chosen")).items():
        value = check_value(name, shapes.mapping(entry).get("value"))
        chosen[name] = {"value": value, "at": shapes.whole(entry.get("at"))}
    return {"version": VERSION, "chosen": chosen}


def check_value(name: str, value: object) -> object:
    if name in SWITCHES:
        return shapes.flag(value)
    if name == "timeFactor":
        return shapes.one_of(value, TIME_FACTORS)
    if name == "host" and shapes.text(value, LONGEST_HOST).startswith(("https://", "http://")):
        return value
    raise ValueError("not a setting")


def merge(ours: Save, theirs: Save) -> Save:
    chosen = dict(theirs["chosen"])
    for name, entry in ours["chosen"].items():
        chosen[name] = shapes.later(entry, chosen.get(name, entry))
    return {"version": VERSION, "chosen": chosen}
