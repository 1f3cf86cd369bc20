"""The slowest key press in each word game, from the press until its frame has been drawn."""

from statistics import median

from selenium.webdriver import ActionChains, Keys

from measure.rig import Report, Rig, new_profile

NOTE_DELAYS = """window.slowest = 0;
addEventListener("keydown", (event) => requestAnimationFrame(() => setTimeout(() => {
  slowest = Math.max(slowest, performance.now() - event.timeStamp);
})), true);"""
WORDS = ["order", "cold", "docter", "zebra", "noodles", "qzxvk", "money", "sleep", "appointmant"]
# For each game: where to put the focus, and what to type.
TYPING = {
    "night-hangman": ("#night-hangman", list("etaoinshrdlucmfwypvbgkjqxz")),
    "word-hunter": ("#wh-start", list(Keys.ENTER.join(["", *WORDS, ""]))),
    "word-hunt": ('[role=gridcell][tabindex="0"]', [Keys.ENTER, Keys.RIGHT, Keys.DOWN] * 8),
}


def keys(rig: Rig, report: Report, runs: int) -> None:
    for game, (selector, presses) in TYPING.items():
        slowest = []
        for _ in range(runs):
            with new_profile(rig) as tab:
                tab.before_load(NOTE_DELAYS)
                tab.load(f"{rig.address}#/{game}?seed=1")
                tab.run("document.querySelector(arguments[0]).focus()", selector)
                tab.wait(0.5)
                chain = ActionChains(tab.driver)
                for key in presses:
                    chain.send_keys(key).pause(0.08)
                chain.perform()
                slowest.append(tab.run("return slowest"))
        report.state(f"Slowest key press, {game}", median(slowest), "ms")
