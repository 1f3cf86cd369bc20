"""The player's own calendar."""

from browser import window


def today() -> str:
    now = window.Date.new()
    return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"


def until_tomorrow() -> int:
    """Give the milliseconds to the next local midnight, however long today is."""
    now = window.Date.new()
    midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
    return int(midnight.getTime() - now.getTime())


def describe(time: int, parts: dict[str, str]) -> str:
    """Write a time in English. `parts` are the options of JavaScript's Intl.DateTimeFormat."""
    return str(window.Date.new(time).toLocaleString("en-GB", parts))
