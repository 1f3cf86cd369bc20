"""Photograph every state of the tours: `screenshots.py [TOUR ...] [--sizes 390x844,...]`."""

import argparse
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "py"), str(ROOT / "tools")]

import engines  # noqa: E402
from support.player import Player  # noqa: E402
from support.site import hosted  # noqa: E402
from support.tours import TOURS, take_tour  # noqa: E402


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", default=TOURS)
    parser.add_argument("--sizes", default="390x844,320x568,844x390,1280x800")
    parser.add_argument("--site", type=Path, default=ROOT)
    parser.add_argument("--out", type=Path, default=ROOT / "screenshots")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    with engines.chromium() as driver, hosted(options.site) as site:
        for tour in options.tours:
            for size in options.sizes.split(","):
                player = Player(driver, site)
                player.size = tuple(map(int, size.split("x")))
                for state in take_tour(tour, player):
                    driver.save_screenshot(options.out / f"{tour}-{size}-{state}.png")
                player.finish()
    print(f"Screenshots are in {options.out}")


if __name__ == "__main__":
    main()
