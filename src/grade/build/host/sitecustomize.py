"""Python runs this before each program that the grader plays.

It gives the program our clock, what Windows and notebooks have, and a way to tell us where it went
wrong. The native build keeps the real clock and this system's own functions.
"""

import _locale
import _thread
import builtins
import importlib.util
import os
import random
import sys
import time

HERE = os.getcwd() + os.sep
IS_NATIVE = "CAMPO_MINADO_NATIVE" in os.environ
MAIN_THREAD = _thread.get_ident()
Module = type(sys)

# The clock and the seeds depend only on the game's number.
chance = random.Random(int(os.environ["CAMPO_MINADO_GAME"]))
nanoseconds = chance.randrange(17 * 10**17, 18 * 10**17)
real_seed = random.Random.seed
real_sleep = time.sleep
real_system = os.system
real_import = builtins.__import__
real_setlocale = _locale.setlocale


def now_ns() -> int:
    """Each reading moves the clock, so that a loop which waits for it ends."""
    global nanoseconds
    nanoseconds += 10**6
    return nanoseconds


def sleep(seconds: float) -> None:
    """A timer in a thread of its own really waits, since it would otherwise spin."""
    global nanoseconds
    if _thread.get_ident() == MAIN_THREAD:
        nanoseconds += int(seconds * 10**9)
    else:
        real_sleep(seconds)


def seed(self: random.Random, a: "int | None" = None, version: int = 2) -> None:
    real_seed(self, chance.getrandbits(64) if a is None else a, version)


def urandom(count: int) -> bytes:
    return bytes(chance.getrandbits(8) for _ in range(count))


def system(command: str) -> int:
    """Clearing the screen starts a new line. Like sleep, pause does not wait."""
    letters = "".join(c if c.isalpha() else " " for c in command.lower())
    word = (letters.split() or ["cmd"])[0]
    if word in ("cls", "clear"):
        print("\033[H\033[2J", end="")
    elif word not in ("pause", "color", "title", "mode", "chcp", "cmd", "timeout", "sleep"):
        return real_system(command)
    return 0


def setlocale(category: int, _name: "str | None" = None) -> str:
    """The student's locale may be missing here, so the one in use stays."""
    return real_setlocale(category)


class Keyboard:
    """Keys, for msvcrt. The grader types whole lines, whose Enter counts as it does in runtime.c."""

    def __init__(self) -> None:
        self.keys = ""
        self.asked = 0

    def wait(self) -> None:
        self.keys = self.keys or (input() + "\r" if IS_NATIVE else input() or "\r")

    def getwch(self) -> str:
        self.wait()
        key, self.keys = self.keys[0], self.keys[1:]
        return key

    def getch(self) -> bytes:
        return self.getwch().encode()

    def kbhit(self) -> bool:
        """One that asks once is clearing the keyboard. One that keeps asking waits for a key."""
        self.asked += 1
        if self.asked % 200 == 0:
            self.wait()
        return self.keys != ""


def ignore(*_values: object, **_named: object) -> None:
    """Sounds and other windows are not judged."""


def sound(name: str) -> int:
    """Any constant of winsound."""
    if not name.isupper():
        raise AttributeError(name)
    return 0


class Notebook:
    """IPython and Colab. Any part of them can be named and called, and does nothing."""

    # What `import *` gives.
    __all__ = ("Audio", "HTML", "Image", "Javascript", "Markdown", "clear_output", "display")

    def __getattr__(self, _name: str) -> "Notebook":
        return self

    def __call__(self, *_values: object, **_named: object) -> "Notebook":
        return self


def dates_by_our_clock() -> object:
    """A copy of datetime without its C part, which would read the real clock. Libraries need that."""
    spec = importlib.util.find_spec("_pydatetime") or importlib.util.find_spec("datetime")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    real = real_import("_datetime")
    vars(sys)["modules"]["_datetime"] = None
    spec.loader.exec_module(module)
    sys.modules["_datetime"] = real
    return module


keyboard = Keyboard()
msvcrt, winsound = Module("msvcrt"), Module("winsound")
notebook, display = Notebook(), Notebook()
vars(notebook).update(display=display)
vars(display).update(display=print)
OURS: "dict[str, object]" = {"msvcrt": msvcrt, "winsound": winsound, "IPython.display": display}
OURS.update(dict.fromkeys(("IPython", "google.colab", "google.colab.output"), notebook))
vars(msvcrt).update(getch=keyboard.getch, getche=keyboard.getch, kbhit=keyboard.kbhit)
vars(msvcrt).update(getwch=keyboard.getwch, getwche=keyboard.getwch)
vars(winsound).update(__getattr__=sound, Beep=ignore, MessageBeep=ignore, PlaySound=ignore)


def import_module(
    name: str,
    globals: "dict[str, object] | None" = None,
    locals: "dict[str, object] | None" = None,
    fromlist: "tuple[str, ...]" = (),
    level: int = 0,
) -> object:
    """Only the student sees our modules. Python's own library would take them to mean Windows."""
    if level == 0 and is_the_students(str((globals or {}).get("__file__", "<"))):
        if name == "datetime" and name not in OURS and not IS_NATIVE:
            OURS[name] = dates_by_our_clock()
        if name in OURS:
            # `import a.b` binds the name a.
            return OURS[name] if fromlist or "." not in name else notebook
    return real_import(name, globals, locals, fromlist, level)


def is_the_students(file: str) -> bool:
    return not file.startswith("<") and os.path.abspath(file).startswith(HERE)


def note_the_crash(kind: "type[BaseException]", error: BaseException, _trace: object) -> None:
    """Writes a note in a sequence that no terminal shows. See program/notes.rs."""
    file, line = "", 0
    trace = error.__traceback__
    while trace:
        if is_the_students(trace.tb_frame.f_code.co_filename):
            file, line = os.path.relpath(trace.tb_frame.f_code.co_filename, HERE), trace.tb_lineno
        trace = trace.tb_next
    message = " ".join(str(error).split())[:200]
    sys.stdout.flush()
    sys.stderr.write(f"\033_campo-minado\tthrown\t{file}\t{line}\t{kind.__name__}\t{message}\033\\")


vars(time).update(sleep=sleep)
vars(os).update(system=system, startfile=ignore)
vars(_locale).update(setlocale=setlocale)
vars(builtins).update(__import__=import_module, get_ipython=Notebook(), display=print)
random.seed(chance.getrandbits(64))
sys.excepthook = note_the_crash
if not IS_NATIVE:
    for clock in ("time", "monotonic", "perf_counter"):
        vars(time).update({clock: lambda: now_ns() / 10**9, clock + "_ns": now_ns})
    vars(os).update(urandom=urandom)
    type.__setattr__(random.Random, "seed", seed)
    # numpy takes its seeds from this too.
    vars(random).update(_urandom=urandom, seed=seed.__get__(vars(random)["_inst"]))
