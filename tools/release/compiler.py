"""Compiling Python ahead of time with Brython itself. None of this is a documented interface."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

from release.runtime import with_shortcuts

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

    from release.modules import Module

# Seeding multiplies bit by bit, thousands of times.
RANDOM_SHORTCUTS = {
    "function multiplication32(n1, n2) {": "function multiplication32(n1, n2) {"
    " return Math.imul(n1, n2) >>> 0;"
}
# Statements that Brython adds to every line or call, for what a release never does.
BOOKKEEPING = (
    r"\$B\.set_lineno\(frame, \d+\);?",  # line numbers in tracebacks
    r"frame\.positions = \[[\[\]\d,]*\]",  # columns in tracebacks
    r"\$B\.delete_for_reassign\('\w+', \w+\)",  # __del__
    r"\$B\.js_this = this",  # javascript.this()
    r"locals\.ob_type = +locals\.__class__ = \$B\.get_method_class\(.*\)",  # super()
)
NEEDS_BOOKKEEPING = re.compile(r"\b(__del__|__class__|this\(\)|super\(\))")
# Brython makes identifiers from random numbers, and they go into the output.
NO_CHANCE = "<script>Math.random = () => 0</script>"
COMPILE = """
const [name, source] = arguments, $B = __BRYTHON__, filename = `VFS.${name}.py`;
$B.url2name[filename] = name;
const module = $B.module.$factory(name);
return $B.py2js({src: source, filename, imported: true}, module, name, $B.builtins_scope).to_js();
"""
START = """
__BRYTHON__.imported.__main__ = __BRYTHON__.module.$factory("__main__");
__BRYTHON__.script_filename = "VFS.__main__.py";
"""


def open_compiler(driver: WebDriver, brython_data: Path, scratch: Path) -> None:
    page = scratch / "compiler.html"
    runtime = (brython_data / "brython.js").as_uri()
    page.write_text(f'<meta charset="utf-8">{NO_CHANCE}<script src="{runtime}"></script>')
    driver.get(page.as_uri())
    driver.execute_script("__BRYTHON__.parse_options({indexedDB: false})")


def to_javascript(driver: WebDriver, name: str, source: str) -> str:
    code: str = driver.execute_script(COMPILE, name, source)
    code = "\n".join(line.lstrip(" ") for line in code.split("\n") if line.strip())
    return code if NEEDS_BOOKKEEPING.search(source) else without_bookkeeping(code)


def without_bookkeeping(code: str) -> str:
    code = re.sub(f"^(?:(?:{'|'.join(BOOKKEEPING)})\n)+", ";", code, flags=re.MULTILINE)
    return re.sub(r"(?<=\()\$B\.set_lineno\(frame, \d+\) && ", "", code)


def as_function(name: str, code: str) -> str:
    """Ship code as a real function, which a browser parses as it downloads, and caches."""
    return f"nightArcade.compiled[{json.dumps(name)}] = function () {{\n{code}\n}};\n"


def compile_module(driver: WebDriver, module: Module) -> str:
    code = to_javascript(driver, module.name, module.source) if module.is_python else module.source
    shortcuts = RANDOM_SHORTCUTS if module.name == "_random" else {}
    return as_function(module.name, with_shortcuts(code, shortcuts))


def entry_point(driver: WebDriver, modules: dict[str, Module]) -> str:
    """Tell Brython of every module, as JavaScript that calls its function, and add `__main__`."""
    files = {
        name: [".js", f"nightArcade.compiled['{name}']()", [], int(module.is_package)]
        for name, module in modules.items()
    }
    main = as_function("__main__", START + to_javascript(driver, "__main__", "import router"))
    return f"Object.assign(nightArcade.modules, {json.dumps(files)});\n{main}"
