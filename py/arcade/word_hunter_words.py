"""Fetching Word Hunter's words, and the code that judges by them, after the screen has started."""

from __future__ import annotations

from arcade import page, scripts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rules.spelling import Dictionary
    from rules.word_hunter_judge import Table

CODE = ["rules.vocabulary", "rules.word_hunter_judge"]
SPELLING_LISTS = ["words/spelling.txt", "words/spelling-supplement.txt"]

tables: dict[str, Table] = {}
_dictionary: Dictionary | None = None


def with_table(topic: str, then: Callable[[Table], object], failed: Callable[[], object]) -> None:
    """Call `then` at once if the table is here, and otherwise when it has come."""
    name = f"words/topics/{topic}.tsv"

    def read() -> None:
        from rules import vocabulary, word_hunter_judge

        if topic not in tables:
            try:
                tables[topic] = word_hunter_judge.Table(vocabulary.read_table(scripts.data(name)))
            except ValueError as problem:
                page.notify(f"{name} is damaged. {problem}", f"字表 {name} 有誤。{problem}")
                failed()
                return
        then(tables[topic])

    if topic in tables:
        then(tables[topic])
    else:
        scripts.load([name, *CODE], read, failed)


def with_dictionary(then: Callable[[Dictionary], object]) -> None:
    """The game plays without the spelling list, so a failure only means trying again later."""

    def read() -> None:
        global _dictionary
        from rules import spelling

        _dictionary = _dictionary or spelling.Dictionary(map(scripts.data, SPELLING_LISTS))
        then(_dictionary)

    if _dictionary:
        then(_dictionary)
    else:
        scripts.load([*SPELLING_LISTS, "rules.spelling"], read, lambda: None)
