from typing import Any

NULL: Any
UNDEFINED: Any

class JSON:
    @staticmethod
    def parse(text: str) -> object: ...
    @staticmethod
    def stringify(value: object) -> str: ...
