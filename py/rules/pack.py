"""Words that replace a game's own bank."""


class Pack:
    def __init__(
        self, name: str, words: list[str], meanings: dict[str, str], params: dict[str, str]
    ) -> None:
        self.name = name  # may be a stranger's text
        self.words = words  # distinct, A to Z in upper case, and all usable in the game
        self.meanings = meanings  # by word, for those that have one
        self.params = params  # link parameters that give these same words on any device
