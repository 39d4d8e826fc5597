#!/usr/bin/env python3
"""Checks that the public interface only grows, against the list of all that has been promised.

    scripts/api.py check LIST [PROGRAM]    fails if a promise is broken, or the list lacks one
    scripts/api.py add LIST [PROGRAM]      adds what is new, unless a promise is broken

The headers give functions, types, layouts and constants. PROGRAM, a built `talus`, gives commands,
flags, built-in names, the keys of packs and scenes, and Lua's names. Layouts are those of 64-bit
machines. CC names the compiler, and TALUS_HEADERS another folder of headers.
"""
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
HEADERS = Path(os.environ.get("TALUS_HEADERS", ROOT / "include/talus"))
COMPILER = os.environ.get("CC", "cc")

# Each promise is a name and what is promised of it, such as "field talus_cell.life": "float at 36".
Promises = dict[str, str]

HEADING = "# All that programs may rely on. Only `make promise` writes this, and it only adds."
MAY_CHANGE = r"constant TALUS_VERSION"
MAY_RISE = r"constant TALUS_(MAX_\w+|TOOLS)"


def output_of(*command: str, given: str = "") -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, encoding="utf-8",
                          check=True).stdout


# ---- The headers ---------------------------------------------------------------------------------

def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts = [""]
    depth = 0
    for letter in text:
        depth += (letter in "({") - (letter in ")}")
        if letter == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [" ".join(part.split()) for part in parts if part.strip()]


def name_and_type(declaration: str) -> tuple[str, str]:
    """Parts a C declaration in two. Parameters lose their names, which are free to change."""
    function = re.fullmatch(r"([^(]*?)(?:\(\*(\w+)\)|(\w+))\((.*)\)", declaration)
    if function:
        result, pointer, name, parameters = function.groups()
        types = (part if part == "void" else name_and_type(part)[1]
                 for part in split_outside_brackets(parameters, ","))
        return pointer or name, f"{result}{'(*)' if pointer else ''}({', '.join(types)})"
    plain = re.fullmatch(r"(.*?)(\w+)((?:\[.*\])?)", declaration)
    if not plain or not plain[1]:
        sys.exit(f"cannot read the declaration '{declaration}'")
    return plain[2], plain[1].strip() + plain[3]


def fields_of(body: str) -> Iterator[tuple[str, str]]:
    for statement in split_outside_brackets(body, ";"):
        first, *others = split_outside_brackets(statement, ",")
        name, kind = name_and_type(first)
        yield name, kind
        for other in others:
            yield name_and_type(re.split(r"[*[]", kind)[0].strip() + " " + other)


def public_text(includes: str) -> str:
    """The headers as the compiler sees them, with their macros, and without the system's."""
    text = output_of(COMPILER, "-E", "-dD", f"-I{HEADERS.parent}", "-xc", "-", given=includes)
    pieces = re.split(r'^# \d+ "(.*?)".*$', text, flags=re.M)
    return "".join(piece for file, piece in zip(pieces[1::2], pieces[2::2])
                   if Path(file).parent == HEADERS)


def questions_about(text: str) -> Iterator[str]:
    """The arguments of a printf for each promise, so that the compiler gives the numbers."""
    def number(name: str) -> str:
        return f'"constant {name}: %.10g\\n", (double){name}'

    for name, value in re.findall(r"^#define (TALUS_\w+) +(\S.*)", text, re.M):
        if name != "TALUS_API":
            yield f'"constant {name}: %s\\n", {name}' if value[0] == '"' else number(name)
    code = re.sub(r"^#.*|__attribute__\(\(.*?\)\)\)", "", text, flags=re.M)
    for statement in split_outside_brackets(code, ";"):
        braced = re.fullmatch(r"(?:typedef )?(enum|struct) ?(\w*) ?\{(.*)\} ?\w*", statement)
        if not braced:
            name, kind = name_and_type(statement.removeprefix("typedef "))
            sort = "type" if statement.startswith("typedef ") else "function"
            yield f'"{sort} {name}: {kind}\\n"'
        elif braced[1] == "enum":
            yield from [f'"type {braced[2]}: enum\\n"'] if braced[2] else []
            yield from (number(item.split()[0]) for item in split_outside_brackets(braced[3], ","))
        else:
            yield f'"struct {braced[2]}: %zu\\n", sizeof({braced[2]})'
            for name, kind in fields_of(braced[3]):
                yield f'"field {braced[2]}.{name}: {kind} at %zu\\n", offsetof({braced[2]}, {name})'


def promises_of_headers() -> Promises:
    names = [f"talus/{path.name}" for path in sorted(HEADERS.glob("*.h"))]
    includes = "".join(f"#include <{name}>\n" for name in names)
    calls = "".join(f"printf({question});\n" for question in questions_about(public_text(includes)))
    with tempfile.TemporaryDirectory() as folder:
        output_of(COMPILER, f"-I{HEADERS.parent}", "-xc", "-", "-o", f"{folder}/answers",
                  given=f"{includes}#include <stdio.h>\nint main(void) {{\n{calls}}}\n")
        promises = read_list(output_of(f"{folder}/answers"))
    return promises | {f"header {name}": "" for name in names}


# ---- The program ---------------------------------------------------------------------------------

def commands_of(program: str) -> Iterator[str]:
    for command in re.findall(r"^  (\w+)  ", output_of(program, "--help"), re.M):
        yield f"command {command}"
        text = output_of(program, "help", command)
        for flags, value in re.findall(r"^  (-[\w-]+(?:, -[\w-]+)?)( \S+)?", text, re.M):
            yield from (f"flag {command} {flag}{value and ' VALUE'}" for flag in flags.split(", "))


def built_in_names(program: str) -> Iterator[str]:
    for kind in ("scene", "terrain"):
        yield from (f"{kind} {path.stem}" for path in ROOT.glob(f"content/{kind}s/*.yaml"))
    for pack in (path.stem for path in ROOT.glob("content/packs/*.yaml")):
        slugs = json.loads(output_of(program, "check", pack, "--json"))["materials"]
        yield from (f"material {pack} {slug}" for slug in slugs)
    for name in re.findall(r"^(\w+)  ", output_of(program, "construct", "--list"), re.M):
        yield f"construction {name}"


def words_of_schema(schema: object) -> Iterator[str]:
    """The keys and the choices, wherever they stand in a JSON Schema."""
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        yield from (choice for choice in schema.get("enum", []) if isinstance(choice, str))
        for key, part in schema.items():
            yield from words_of_schema(list(part.values()) if key == "properties" else part)
    elif isinstance(schema, list):
        for part in schema:
            yield from words_of_schema(part)


def words_of_formats(program: str) -> Iterator[str]:
    schema = json.loads(output_of(program, "check", "--schema"))
    yield from (f"word of packs {word}" for word in words_of_schema(schema))
    # Scenes and terrains have no schema, but their readers list what they take.
    for kind in ("scene", "terrain"):
        source = "".join(path.read_text() for path in ROOT.glob(f"src/{kind}/*.c"))
        for table in re.findall(r"\] =\s*\{(.*?)\};", source, re.S):
            yield from (f"word of {kind}s {word}" for word in re.findall(r'"([a-z_-]+)"', table))


def names_for_scripts(program: str) -> Iterator[str]:
    reference = output_of(program, "lua").partition("## Not here")[0]
    yield from (f"lua {name}" for name in re.findall(r"^\| `([\w.]+)", reference, re.M))
    types = (ROOT / "content/constructions/api.d.lua").read_text()
    for names in re.findall(r"^(?:---@field )?(\w+(?:, \w+)*)(?:\?| =)", types, re.M):
        yield from (f"word of constructions {name}" for name in names.split(", "))
    for tool in json.loads((ROOT / "content/mcp/tools.json").read_text()):
        yield f"tool {tool['name']}"
        yield from (f"tool {tool['name']} {word}" for word in words_of_schema(tool["inputSchema"]))


def promises_of_program(program: str) -> Promises:
    sources = (commands_of, built_in_names, words_of_formats, names_for_scripts)
    return {name: "" for source in sources for name in source(program)}


# ---- The list ------------------------------------------------------------------------------------

def read_list(text: str) -> Promises:
    lines = (line.partition(": ") for line in text.splitlines() if line and line[0] != "#")
    return {name: promise for name, _, promise in lines}


def broken(promised: Promises, present: Promises) -> Iterator[str]:
    for name, promise in promised.items():
        now = present.get(name)
        if now is None:
            yield f"{name} is gone"
        elif now != promise:
            is_sized = name.replace("struct ", "field ", 1) + ".struct_size" in promised
            may_rise = is_sized or re.fullmatch(MAY_RISE, name)
            if not (may_rise and float(now) > float(promise)):
                yield f"{name} was {promise}, and is {now}"
    # An old program leaves its padding as it finds it, so a field may not move in there.
    for name in sorted(present.keys() - promised.keys()):
        field = re.fullmatch(r"field (\w+)\.\w+", name)
        size = int(promised.get(f"struct {field[1]}", 0)) if field else 0
        if field and int(present[name].split()[-1]) < size:
            yield f"{name} lies within the {size} bytes that the struct had; put it after them"


def main() -> None:
    if len(sys.argv) not in (3, 4) or sys.argv[1] not in ("check", "add"):
        sys.exit(__doc__)
    path = Path(sys.argv[2])
    promised = read_list(path.read_text(encoding="utf-8"))
    present = promises_of_headers()
    if len(sys.argv) == 4:
        present |= promises_of_program(sys.argv[3])
    present = {name: now for name, now in present.items() if not re.fullmatch(MAY_CHANGE, name)}

    faults = list(broken(promised, present))
    if faults:
        sys.exit("\n".join(faults) + "\nPrograms rely on those. Keep them, and add what you need.")
    lines = {name: f"{name}: {now}" if now else name for name, now in sorted(present.items())}
    if sys.argv[1] == "add":
        path.write_text("\n".join([HEADING, *lines.values()]) + "\n", encoding="utf-8")
    elif present != promised:
        news = (line for name, line in lines.items() if promised.get(name) != present[name])
        sys.exit("\n".join(news) + "\nThose are new. If they are right, run `make promise`.")


if __name__ == "__main__":
    main()
