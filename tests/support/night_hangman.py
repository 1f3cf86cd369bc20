"""Steps and readings for Night Hangman's screen."""

from rules.night_hangman import ALPHABET
from rules.night_hangman_words import WORDS
from saves.night_hangman import KEY

SCARE = "#hangman-scare"


def link_to(word):
    return f"night-hangman?seed={WORDS.index(word)}"


def key(letter):
    return f"#hangman-keys [value={letter}]"


def tap(player, letters):
    for letter in letters:
        player.click(key(letter))


def misses(word, count=6):
    return "".join(letter for letter in ALPHABET if letter not in word)[:count]


def slots(player):
    return "".join(text or "_" for text in player.texts("#hangman-slots span"))


def cards(player):
    return player.texts("#night-hangman dd")


def message(player):
    return player.text("#hangman-message")


def saved_word(player, slot="ordinary"):
    return player.stored(KEY)["rounds"][slot]["word"]
