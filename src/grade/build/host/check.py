"""What building is for Python: the program, and each module of its own, must compile and find
what it imports. The argument is the file that it starts in.

A line of that file which only a notebook can run is printed as `magic NUMBER CODE`, where CODE is
the Python that takes its place."""

import ast
import importlib.util
import os
import re
import sys
import traceback

PROVIDED = ("msvcrt", "winsound", "IPython", "google.colab")

# A notebook takes these commands with no % or ! before them.
COMMAND = re.compile(rb"[!%]|(pip3?|conda|apt|apt-get|cd|ls|cat|mkdir|run|matplotlib)\s+[^\s=(]")
TIMED = re.compile(rb"%time\s+(.+)")
CAPTURED = re.compile(rb"(\w+)\s*=\s*[!%]")


def imports(tree: ast.Module) -> "list[str]":
    """The imports that are sure to run. One under `try` or `if` may have a way round."""
    names = []
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names.append(statement.module)
    return [name.split(".")[0] for name in names if not name.startswith(PROVIDED)]


def in_python(line: bytes) -> "bytes | None":
    """The Python to run in place of a notebook's magic, or None if the line is no magic."""
    timed, captured = TIMED.match(line), CAPTURED.match(line)
    if timed:
        return timed.group(1)
    if captured:
        return captured.group(1) + b" = []"
    return b"pass" if COMMAND.match(line) else None


def parse(file: str) -> ast.Module:
    """Only the parser can tell a magic from a line of a string, or from the rest of an expression."""
    with open(file, "rb") as source:
        lines = source.read().splitlines(keepends=True)
    while True:
        try:
            return ast.parse(b"".join(lines), file)
        except SyntaxError as error:
            number = error.lineno or 0
            line = lines[number - 1] if 0 < number <= len(lines) else b""
            code = in_python(line.strip())
            if file != sys.argv[1] or code is None:
                raise
            lines[number - 1] = line[: len(line) - len(line.lstrip())] + code + b"\n"
            print("magic", number, code.decode(errors="replace"), flush=True)


def check(file: str, folder: str, seen: "set[str]") -> None:
    tree = parse(file)
    compile(tree, file, "exec")
    for name in imports(tree):
        own = os.path.join(folder, name)
        if os.path.isfile(own + ".py") and name not in seen:
            seen.add(name)
            check(own + ".py", folder, seen)
        elif name not in seen and not os.path.isdir(own) and not importlib.util.find_spec(name):
            sys.exit(f"{file}: ModuleNotFoundError: No module named '{name}'")


try:
    check(sys.argv[1], os.path.dirname(sys.argv[1]), set())
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
