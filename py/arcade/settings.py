"""The player's settings. Games ask at the moment they need one, so a change acts at once."""

from __future__ import annotations

from browser import document, window

from arcade import page, storage
from saves import settings as form
from saves import shapes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_system_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
_save = form.empty()


def sound() -> bool:
    return bool(chosen("sound", True))


def music() -> bool:
    return bool(chosen("music", True))


def reduced_motion() -> bool:
    return bool(chosen("reducedMotion", _system_motion.matches))


def gentle_scare() -> bool:
    return bool(chosen("gentleScare", reduced_motion()))


def time_factor() -> int:
    return int(chosen("timeFactor", 1))


def chosen(name: str, default: object) -> Any:
    entry = _save["chosen"].get(name)
    return default if entry is None else entry["value"]


def change(name: str, value: object) -> None:
    global _save
    at = shapes.stamp(_save["chosen"].get(name, {"at": 0}), page.now())
    _save["chosen"][name] = {"value": value, "at": at}
    _save = storage.sync(form, _save)
    mark_page()


def refresh() -> None:
    """Take in what another tab, or an import, has stored."""
    global _save
    _save = form.merge(_save, storage.read(form))
    mark_page()


def mark_page() -> None:
    """Tell the style sheets. Until the player chooses, they follow the system by themselves."""
    if "reducedMotion" in _save["chosen"]:
        motion = "reduced" if reduced_motion() else "full"
        document.documentElement.setAttribute("data-motion", motion)
