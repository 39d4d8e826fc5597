#!/usr/bin/env python3
"""Checks two rules of the design: dependencies point one way, and no code names a material.

    scripts/structure.py [ROOT]
"""
import re
import sys
from pathlib import Path
from typing import Iterator

# Each folder of src/, lowest first, and those that it builds on. It may include them, and whatever
# they may. A folder can name only earlier ones, so there is no cycle.
BUILDS_ON = {
    "base": "",
    "geometry": "base",
    "text": "base",
    "rules": "base",
    "materials": "text rules",
    "terrain": "text",
    "world": "materials terrain geometry",
    "bodies": "world",
    "grains": "world",
    "characters": "world",
    "modules.c": "world",
    "store": "world",
    "history": "store",
    "scene": "store",
    "gpu": "world",
    "import": "scene",
    "image": "base",
    "picture": "image world",
    "guide": "image scene",
    "lua": "text",
    "script": "lua import",
    "construct": "lua picture",
    "author": "construct",
    "net": "history",
    "render": "text",
    "studio": "render gpu",
    "sound": "base",
    "app": "render sound script author net guide",
    "cli": "app studio",
    "web": "app",
}

# Other people's libraries, by how their headers begin, and the only places that may know them.
KNOWN_TO = {
    "SDL": "app/platform",
    "emscripten": "app/platform net/browser web",
    "epoxy/": "gpu render",
    "GLES": "render app/platform",
    "cglm/": "render",
    "box2d": "bodies/plane/solver.cpp",
    "sqlite3": "store/sqlite",
    "yaml": "text",
    "lua": "lua",
    "lauxlib": "lua",
    "curl/": "author/http.c",
    "libwebsockets": "net/sockets",
    "jansson": "author cli",
    "png": "image import",
    "cgif": "image",
    "bzlib": "import",
    "stb_": "image app/ui",
    "windows.h": "base/windows",
}

# The library runs on Windows too, so of its folders only those for one system may have these.
LIBRARY = """base geometry text rules materials terrain world bodies grains characters store history
    scene"""
POSIX_HEADERS = r"unistd|fcntl|dirent|dlfcn|poll|spawn|sys/(?!time)"

# Texts that are spelt like a material and mean something else, and where they may stand.
OTHER_MEANINGS = {
    "seed": "scene cli",  # of the dice
    "void": "scene app/settings",  # an edge
    "mirror": "terrain app",  # to flip
    "rock": "terrain",  # a key, whose value is a material
    "clone": "materials",  # a behaviour
    "neon": "world/stepping/backend.c cli",  # ARM's vectors
    "fire": "import/noita app/views",  # one of Noita's cell types; to shoot
    "wall": "script",  # The Powder Toy's walls, which are no element
    "glow": "guide",  # the heading for `emissive`
    "smoke": "render/flat",  # the layer that all gases are drawn in
}

# The same for the last word of a constant, anywhere.
ORDINARY_WORDS = """beam brick clone fire glow lamp light mirror neon panel seed smoke soil switch
    turf void wall""".split()

TOKEN = re.compile(r"""/\*.*?\*/ | //[^\n]* | '(?:[^'\\]|\\.)*'
    | ^\#\s*include\s*(?P<include>["<][^">]*)[">] | "(?P<text>(?:[^"\\]|\\.)*)"
    | \b(?P<constant>[A-Z][A-Z0-9_]*)\b""", re.X | re.S | re.M)


def is_within(file: str, places: str) -> bool:
    return any(file == place or file.startswith(place + "/") for place in places.split())


def reach_of_folders() -> dict[str, set[str]]:
    reach: dict[str, set[str]] = {}
    for folder, below in BUILDS_ON.items():
        reach[folder] = {folder}.union(*(reach[other] for other in below.split()))
    return reach


def slugs_of_packs(root: Path) -> set[str]:
    slugs: set[str] = set()
    for pack in root.glob("content/packs/*.yaml"):
        for table in re.findall(r"^materials:\n(.*?)(?=^\w|\Z)", pack.read_text(), re.S | re.M):
            slugs.update(re.findall(r"^  (\w+):", table, re.M))
    return slugs - {"empty"}


def judge_include(file: str, header: str, reach: set[str]) -> Iterator[str]:
    name = header[1:]
    if header[0] == '"':
        folder = name.split("/")[0]
        if "/" in name and folder not in reach:
            yield f"{file.split('/')[0]} does not build on {folder}, so it cannot include {name}"
        return
    for start, places in KNOWN_TO.items():
        if name.startswith(start) and not is_within(file, places):
            yield f"<{name}> may be included only in: {places}"
    is_portable = is_within(file, LIBRARY) and not is_within(file, "base/posix base/windows")
    if is_portable and re.match(POSIX_HEADERS, name):
        yield f"<{name}> is not on Windows; go through base/system.h"


def judge_text(file: str, text: str, slugs: set[str]) -> Iterator[str]:
    if text.lower() in slugs and not is_within(file, OTHER_MEANINGS.get(text.lower(), "")):
        yield f'"{text}" is a material; say what you need of it in a pack, or under content/'


def judge_constant(constant: str, slugs: set[str]) -> Iterator[str]:
    words = constant.lower().split("_")
    for ending in ("_".join(words[first:]) for first in range(len(words))):
        if ending in slugs and ending not in ORDINARY_WORDS:
            yield f"{constant} is named after the material {ending}"


def judge_source(root: Path, slugs: set[str]) -> Iterator[str]:
    reach = reach_of_folders()
    for path in sorted((root / "src").rglob("*")):
        if path.suffix not in (".c", ".h", ".cpp", ".glsl"):
            continue
        file = path.relative_to(root / "src").as_posix()
        folder = file.split("/")[0]
        if folder not in reach:
            yield f"src/{file}:1: {folder} has no place in the order of folders"
            continue
        source = path.read_text(encoding="utf-8")
        for token in TOKEN.finditer(source):
            if token["include"]:
                faults = judge_include(file, token["include"], reach[folder])
            elif token["text"]:
                faults = judge_text(file, token["text"], slugs)
            else:
                faults = judge_constant(token["constant"] or "", slugs)
            for fault in faults:
                line = source.count("\n", 0, token.start()) + 1
                yield f"src/{file}:{line}: {fault}"


def main() -> None:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    slugs = slugs_of_packs(root)
    if not slugs:
        sys.exit(f"{root}: no materials were found in content/packs")
    faults = list(judge_source(root, slugs))
    if faults:
        sys.exit("\n".join(faults) + "\nThe rules and exceptions are in scripts/structure.py.")


if __name__ == "__main__":
    main()
