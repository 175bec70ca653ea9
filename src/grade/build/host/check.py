"""What building is for Python: the program, and each module of its own, must compile and find
what it imports. The argument is the file that it starts in."""

import ast
import importlib.util
import os
import sys
import traceback

PROVIDED = ("msvcrt", "winsound")


def imports(tree: ast.Module) -> "list[str]":
    """Those that are sure to run. One under `try` or `if` may have a way round."""
    names = []
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
            names.append(statement.module)
    return [name.split(".")[0] for name in names if name not in PROVIDED]


def check(file: str, folder: str, seen: "set[str]") -> None:
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)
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
