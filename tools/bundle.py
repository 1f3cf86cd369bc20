"""Pack py/ and assets/words/ into scripts, because a page opened from disk cannot fetch them."""

import json
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = Path("assets/bundle")
HEADER = "// Made by tools/bundle.py. Edit the source, not this file.\n"


def module_paths(root: Path = ROOT) -> dict[str, Path]:
    """Map each module's import name to its file."""
    source = root / "py"
    return {
        ".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted(source.rglob("*.py"), key=Path.as_posix)
    }


def data_paths(root: Path = ROOT) -> dict[str, Path]:
    assets = root / "assets"
    return {
        path.relative_to(assets).as_posix(): path
        for path in sorted((assets / "words").rglob("*"), key=Path.as_posix)
        if path.suffix in (".tsv", ".txt")
    }


def as_script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def data_script(name: str, path: Path) -> str:
    # utf-8-sig, since a spreadsheet may save a byte order mark.
    return f"nightArcade.data[{as_script(name)}] = {as_script(path.read_text('utf-8-sig'))};\n"


def contents(root: Path = ROOT) -> dict[str, str]:
    """Give the text of every file of the bundle, by its path inside assets/bundle."""
    lines = []
    for name, path in module_paths(root).items():
        # An entry of Brython's virtual file system: extension, source, imports, is a package.
        entry = [".py", path.read_text("utf-8"), [], int(path.name == "__init__.py")]
        lines.append(f"nightArcade.modules[{as_script(name)}] = {as_script(entry)};\n")
    files = {"py.js": HEADER + "".join(lines)}
    for name, path in data_paths(root).items():
        files[f"{name}.js"] = HEADER + data_script(name, path)
    return files


def write(root: Path = ROOT) -> None:
    folder = root / BUNDLE
    files = {folder / name: text.encode() for name, text in contents(root).items()}
    for path in set(folder.rglob("*.js")) - set(files):
        path.unlink()
    for path, content in files.items():
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


if __name__ == "__main__":
    write()
