"""Checks for values read from storage or a file. Each returns its value or raises ValueError."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol, TypeVar

    Value = TypeVar("Value")
    Save = dict[str, Any]

    class Format(Protocol[Value]):
        """What each module of this package offers."""

        KEY: str

        def empty(self) -> Value: ...
        def check(self, data: object) -> Value: ...
        def merge(self, ours: Value, theirs: Value) -> Value: ...


LARGEST = 2**53 - 1  # the last whole number that JSON keeps exactly in a browser


class NewerVersionError(ValueError):
    """The value was written by a later release."""


def versioned(data: object, version: int) -> Save:
    save = mapping(data)
    if whole(save.get("version"), 1) > version:
        raise NewerVersionError("written by a newer version")
    return save


def mapping(value: object) -> Save:
    if not isinstance(value, dict):
        raise ValueError("not an object")
    return value


def listing(value: object, longest: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > longest:
        raise ValueError("not a list of the right length")
    return value


def whole(value: object, low: int = 0, high: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise ValueError("not a whole number in range")
    return value


def text(value: object, longest: int) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError("not a text of the right length")
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("not true or false")
    return value


def one_of(value: object, choices: Sequence[Value]) -> Value:
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise ValueError("not one of the choices")


def later(ours: Save, theirs: Save) -> Save:
    """Of two parts that carry an `at` time, pick the one that changed last."""
    return theirs if theirs["at"] > ours["at"] else ours


def stamp(part: Save, now: int) -> int:
    """Give the `at` for a change to `part`: after the last one, even if the clock went back."""
    return max(now, int(part["at"]) + 1)
