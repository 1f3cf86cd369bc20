"""Making a word search from a seed. Cells are numbered 0 to 99 in reading order.

Old links and saves depend on every draw made here: never change what a seed gives.
"""

from __future__ import annotations

from rules import rude_words
from rules.chance import Chance

SIZE = 10
WORD_COUNT = 6
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
RUDE_WORDS = rude_words.BACKWARDS.split()

# These limits make the generator end, whatever the words.
LAYOUTS = 40
STARTS_PER_DIRECTION = 8
REPAIRS = 12


class Board:
    def __init__(self, letters: str, words: list[str], places: dict[str, list[int]]) -> None:
        self.letters = letters
        self.words = words  # in the order that they are listed
        self.places = places  # each word's cells, from its first letter


def generate(bank: list[str], seed: int) -> Board | None:
    """Hide six of the bank's words, or all of a smaller bank. Give None if they will not fit."""
    chance = Chance(seed)
    words = choose_words(bank, chance)
    for _ in range(LAYOUTS):
        hidden: dict[int, str] = {}
        places = lay_out(words, hidden, chance)
        letters = fill(hidden, places, chance) if places else None
        if letters:
            return Board(letters, words, places)
    return None


def choose_words(bank: list[str], chance: Chance) -> list[str]:
    """Keep apart words like SUN and SUNNY, or STAR and RATS, while there are others to take."""
    pool = sorted(bank)
    chosen: list[str] = []
    spare: list[str] = []
    while pool and len(chosen) < WORD_COUNT:
        word = pool.pop(chance.below(len(pool)))
        clashes = any(holds(word, other) or holds(other, word) for other in chosen)
        (spare if clashes else chosen).append(word)
    return (chosen + spare)[:WORD_COUNT]


def holds(outer: str, inner: str) -> bool:
    return inner in outer or inner[::-1] in outer


def lay_out(words: list[str], hidden: dict[int, str], chance: Chance) -> dict[str, list[int]]:
    """Write the words into `hidden`, longest first. Give their places, or none at a dead end."""
    places = {}
    for _, word in sorted((-len(word), word) for word in words):
        cells = find_room(word, hidden, chance)
        if not cells:
            return {}
        places[word] = cells
        for index, cell in enumerate(cells):
            hidden[cell] = word[index]
    return places


def find_room(word: str, hidden: dict[int, str], chance: Chance) -> list[int]:
    """Draw the direction before the start, or diagonals, which fit in fewer ways, would be rare."""
    reach = len(word) - 1
    for across, down in chance.shuffled(DIRECTIONS):
        for _ in range(STARTS_PER_DIRECTION):
            column = chance.below(SIZE - reach * abs(across)) + (reach if across < 0 else 0)
            row = chance.below(SIZE - reach * abs(down)) + (reach if down < 0 else 0)
            cells = run(row * SIZE + column, across, down, len(word))
            if all(hidden.get(cell, word[at]) == word[at] for at, cell in enumerate(cells)):
                return cells
    return []


def fill(hidden: dict[int, str], places: dict[str, list[int]], chance: Chance) -> str | None:
    """Fill the other cells at random, then redraw any that spell what they should not."""
    grid = [hidden.get(cell) or chance.choice(ALPHABET) for cell in range(SIZE * SIZE)]
    for _ in range(REPAIRS):
        letters = "".join(grid)
        faults = strays(letters, places)
        if not faults:
            return letters
        for cells in faults:
            free = [cell for cell in cells if cell not in hidden]
            if not free:
                return None
            cell = chance.choice(free)
            grid[cell] = chance.choice(ALPHABET)
    return None


def strays(letters: str, places: dict[str, list[int]]) -> list[list[int]]:
    """Find each rude word, and each copy of a hidden word, that is not inside a hidden word."""
    # A gap ends each row, so every line of the board is a plain slice, and stops at the edge.
    rows = " ".join([letters[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)])
    slices = [(start, step) for step in (1, SIZE, SIZE + 1, SIZE + 2) for start in range(step)]
    lines = [rows[start::step] for start, step in slices]
    # One search of one text for each word is what keeps this quick in Brython.
    text = " ".join(lines)
    text += " " + text[::-1]
    suspects = [word for word in RUDE_WORDS if word in text]
    suspects += [word for word in sorted(places) if text.find(word) != text.rfind(word)]
    homes = [set(cells) for cells in places.values()]
    return [
        cells
        for word in suspects
        for cells in readings(letters, word)
        if not any(home.issuperset(cells) for home in homes)
    ]


def readings(letters: str, word: str) -> list[list[int]]:
    runs = []
    first = letters.find(word[0])
    while first >= 0:
        runs += [run(first, across, down, len(word)) for across, down in DIRECTIONS]
        first = letters.find(word[0], first + 1)
    return [cells for cells in runs if spell(letters, cells) == word]


def spell(letters: str, cells: list[int]) -> str:
    return "".join([letters[cell] for cell in cells])


def run(first: int, across: int, down: int, length: int) -> list[int]:
    """Give the cells of a straight line, or none if it would leave the board."""
    column = first % SIZE + across * (length - 1)
    row = first // SIZE + down * (length - 1)
    if not (0 <= column < SIZE and 0 <= row < SIZE):
        return []
    return [first + (down * SIZE + across) * step for step in range(length)]
