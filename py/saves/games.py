"""The saves that tell the home and records screens how each game stands."""

from __future__ import annotations

from saves import flap_best, night_flap, night_hangman, shadowbound, word_hunt, word_hunter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By route. The first of a game's saves gives its `best`, the last its `in_progress`,
# and all of them give `records`.
SAVES: dict[str, tuple[Any, ...]] = {
    "night-hangman": (night_hangman,),
    "night-flap": (flap_best, night_flap),
    "shadowbound": (shadowbound,),
    "word-hunter": (word_hunter,),
    "word-hunt": (word_hunt,),
}
