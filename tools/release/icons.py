"""The web app manifest, and its icons, drawn from the one SVG."""

from __future__ import annotations

import base64
import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

NIGHT = "#0b0a1c"
SIZES = (192, 512)
# The corners are filled in: a phone cuts an icon to its own shape.
DRAW = """
const [svg, size, done] = arguments, image = new Image();
image.onload = () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: size, height: size});
  const context = canvas.getContext("2d");
  context.fillStyle = svg.match(/fill="(.*?)"/)[1];
  context.fillRect(0, 0, size, size);
  context.drawImage(image, 0, 0, size, size);
  done(canvas.toDataURL().split(",")[1]);
};
image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
"""


def draw(driver: WebDriver, svg: str, size: int) -> bytes:
    return base64.b64decode(driver.execute_async_script(DRAW, svg, size))


def manifest(icons: dict[int, str]) -> str:
    return json.dumps(
        {
            "name": "Night Arcade",
            "short_name": "Night Arcade",
            "description": "Five small games. No account, no server, no tracking.",
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": NIGHT,
            "theme_color": NIGHT,
            "icons": [
                {"src": file, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
                for size, file in icons.items()
                for purpose in ("any", "maskable")
            ],
        }
    )
