"""Open Night Arcade, or export it as a site that needs no network."""

import argparse
import os
import shutil
import sys
from functools import partial
from importlib.metadata import distribution
from pathlib import Path

from night_arcade import launch
from night_arcade.server import Files

SITE = Path(__file__).resolve().parent / "site"  # put here by the wheel's build


def export(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file. Name a folder.")
    is_earlier_export = (folder / "assets/bundle/py.js").exists() and not (folder / "py").exists()
    taken = [item.name for item in SITE.iterdir() if (folder / item.name).exists()]
    if taken and not is_earlier_export:
        sys.exit(f"{folder} already holds {', '.join(sorted(taken))}. Name another folder.")
    try:
        shutil.copytree(SITE, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        launch.place_runtime(Path(str(distribution("brython").locate_file("brython/data"))), folder)
    except OSError as error:
        sys.exit(f"Could not write to {folder}: {error}")


def home() -> Path:
    """Give a folder that stays the same across upgrades, since a browser keeps saves by path."""
    data = os.environ.get("XDG_DATA_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(data) if data else Path.home() / ".local" / "share").resolve() / "night-arcade"


def main() -> None:
    parser = argparse.ArgumentParser(prog="night-arcade", description=__doc__)
    parser.add_argument("--export", metavar="DIR", type=Path, help="write the site to a folder")
    launch.add_options(parser, "serve on loopback instead of opening a file")
    options = parser.parse_args()
    if options.export:
        export(options.export)
        print(f"Wrote {options.export / 'index.html'}")
    else:
        export(home())
        launch.launch(options, home(), partial(Files, directory=str(home())))
