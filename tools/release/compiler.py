"""Compiling Python ahead of time with Brython itself. None of this is a documented interface."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from selenium.webdriver.remote.webdriver import WebDriver

    from release.modules import Module

PART_BREAK = "\n;\n"  # brython.js is its source files, joined by this
# The parts from the symbol table to the parser, two fifths of the file, serve only to compile.
FIRST_COMPILER_PART = "var GLOBAL_PARAM="
FIRST_PART_AFTER = "$B.whenReady="
# Brython's own traceback parses the source to underline it, and a release has neither.
PLAIN_TRACEBACKS = """
__BRYTHON__.error_trace = (error) => {
  let trace = "Traceback (most recent call last):\\n";
  for (let step = error.__traceback__; step?.tb_frame; step = step.tb_next) {
    trace += `  ${step.tb_frame[2]}, in ${step.tb_frame[0]}\\n`;
  }
  return `${trace}${__BRYTHON__.class_name(error)}: ${error.args?.[0] ?? error.message}`;
};
"""
# Slow spots in Brython's own code, and what the release does there.
RUNTIME_SHORTCUTS = {
    # Naming the time zone, which only the `time` module reads, takes half of Brython's start-up.
    "new Intl.DateTimeFormat(": '(() => ({format: () => ""}))(',
    # Each import lists the window's names, twice, to see if the module added any. None does.
    "new Set(Object.keys(globalThis))": "new Set()",
    # Setting an element's property reads all of its prototypes, only to print a warning.
    "while(!!proto && proto !==Object.prototype && nb++< 10)": "while(false)",
}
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


def trimmed_runtime(brython_data: Path) -> str:
    parts = (brython_data / "brython.js").read_text("utf-8").split(PART_BREAK)
    (first,) = (index for index, part in enumerate(parts) if FIRST_COMPILER_PART in part)
    (after,) = (index for index, part in enumerate(parts) if FIRST_PART_AFTER in part)
    runtime = PART_BREAK.join([*parts[:first], *parts[after:], PLAIN_TRACEBACKS])
    return with_shortcuts(runtime, RUNTIME_SHORTCUTS)


def with_shortcuts(code: str, shortcuts: dict[str, str]) -> str:
    for slow, quick in shortcuts.items():
        if slow not in code:
            raise ValueError(f"This version of Brython does not have: {slow}")
        code = code.replace(slow, quick)
    return code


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
