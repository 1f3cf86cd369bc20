"""The samples of what each release stored."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "fixtures" / "saves"


def samples(version=1):
    """Give a version's saves by their localStorage keys."""
    paths = sorted((SAMPLES / f"v{version}").glob("*.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}
