"""Finding and starting Chromium, Firefox and WebKit under Selenium."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

TOOLS = Path(__file__).resolve().parent.parent / ".tools"
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# The programs that each engine needs, each under the names it goes by.
PROGRAMS: dict[str, list[tuple[str, ...]]] = {
    "chromium": [("chromium", "chromium-browser", "google-chrome", MAC_CHROME), ("chromedriver",)],
    "firefox": [("firefox-esr", "firefox"), ("geckodriver",)],
    "webkit": [("WebKitWebDriver",), ("Xvfb",)],
}
# The browser looks up no name, so nothing that it does can leave the machine.
LOOPBACK_ONLY = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def find(names: Sequence[str]) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "conda" / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def is_installed(engine: str) -> bool:
    return all(find(names) for names in PROGRAMS[engine])


def programs(engine: str) -> list[str]:
    if not is_installed(engine):
        raise RuntimeError(f"{engine} or its driver is missing. Run: python3 tools/check.py")
    return [str(find(names)) for names in PROGRAMS[engine]]


@contextmanager
def chromium(*arguments: str, hosts: str = "") -> Iterator[WebDriver]:
    """`hosts` holds rules that send a host name to a local stand-in."""
    from selenium import webdriver

    browser, driver_path = programs("chromium")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for argument in (
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--mute-audio",
        "--hide-scrollbars",
        f"--host-resolver-rules={hosts + ', ' if hosts else ''}{LOOPBACK_ONLY}",
        *arguments,
    ):
        options.add_argument(argument)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium will not start as root without it
    with webdriver.Chrome(options, webdriver.ChromeService(driver_path)) as driver:
        yield driver


@contextmanager
def firefox() -> Iterator[WebDriver]:
    from selenium import webdriver

    browser, driver_path = programs("firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("media.volume_scale", "0.0")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_path)) as driver:
        yield driver


@contextmanager
def webkit() -> Iterator[WebDriver]:
    from selenium import webdriver

    driver_path, xvfb = programs("webkit")
    with virtual_display(xvfb) as display:
        # Under LANG=C, WebKit reports the language "C", and brython.js throws as it loads.
        language = {"LANG": "en_US.UTF-8", "LC_ALL": "en_US.UTF-8"}
        environment = {**os.environ, **language, "DISPLAY": display, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


@contextmanager
def virtual_display(xvfb: str) -> Iterator[str]:
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            yield ":" + server.stdout.readline().decode().strip()
        finally:
            server.terminate()
