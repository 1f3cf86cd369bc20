"""The import rules, and the generated files that are committed."""

import pytest
from fontTools.ttLib import TTFont

import bundle
import environment
import fonts
from bundle import ROOT
from release import modules
from support.arcade import GAMES

MODULES = {
    name: modules.Module(name, path.read_text("utf-8"), path.name == "__init__.py")
    for name, path in bundle.module_paths().items()
}
SCRIPTS = {game.replace("-", "_") for game in GAMES}
PLAIN = {"rules", "saves", "math", "_random"}
IN_PAGE = PLAIN | {"browser", "javascript", "arcade", "scenes", "sounds"}
MAY_IMPORT = {"rules": PLAIN, "saves": PLAIN, "sounds": PLAIN | {"sounds"}}


def imports(name):
    return {imported for imported, _ in modules.imported_names(MODULES[name].tree)}


def game_of(name):
    leaf = name.rpartition(".")[2]
    return next((game for game in SCRIPTS if f"{leaf}_".startswith(f"{game}_")), None)


def test_each_layer_imports_only_what_it_may():
    """No layer may import a game's script, or a standard module that is slow in Brython."""
    strays = {
        (name, imported)
        for name in MODULES
        for imported in imports(name)
        if imported.partition(".")[0] not in MAY_IMPORT.get(name.partition(".")[0], IN_PAGE)
    }
    assert strays == set()


@pytest.mark.parametrize("script", sorted(SCRIPTS))
def test_a_game_loads_nothing_of_another_and_owns_its_timers_and_storage(script):
    assert {game_of(name) for name in modules.needed_by(script, MODULES)} == {script, None}
    assert "browser.timer" in imports(script)
    assert "window.localStorage" in MODULES[script].source


def test_an_import_inside_a_function_names_its_module_for_loading():
    """The release build puts such a module in a file of its own, which must be fetched first."""
    unfetched = []
    for name, module in MODULES.items():
        helpers = [
            other for other in module.imports(on_demand=False) if other.startswith("arcade.")
        ]
        sources = module.source + "".join(
            MODULES[other].source for other in helpers if other in MODULES
        )
        named = [other for other in MODULES if repr(other) in sources]
        at_hand = set().union(*(modules.needed_by(other, MODULES) for other in [name, *named]))
        wanted = module.imports(on_demand=True) & set(MODULES)
        unfetched += [(name, other) for other in wanted - at_hand]
    assert unfetched == []


def test_the_committed_bundle_is_fresh():
    folder = ROOT / bundle.BUNDLE
    committed = {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.js")}
    fresh = {name: text.encode() for name, text in bundle.contents().items()}
    stale = [name for name in committed | fresh if committed.get(name) != fresh.get(name)]
    assert stale == [], "Run: python3 tools/bundle.py"


def test_the_bundled_font_covers_every_chinese_character_shown():
    for group, wanted in fonts.groups().items():
        covered = set(TTFont(fonts.FONTS / f"huninn-{group}.woff2").getBestCmap())
        assert wanted
        assert [chr(code) for code in wanted - covered] == [], "Run: python3 tools/fonts.py"


def test_brython_has_one_version_everywhere():
    version = environment.BRYTHON.partition("==")[2]
    assert (ROOT / "assets/loader.js").read_text().count(f"brython@{version}/") == 2
    assert f'"{environment.BRYTHON}"' in (ROOT / "pyproject.toml").read_text()
