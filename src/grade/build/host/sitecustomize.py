"""Python runs this before each program that the grader plays.

It gives the program our clock, what Windows has, and a way to tell us where it went wrong.
"""

import _locale
import _thread
import builtins
import os
import random
import sys
import time

HERE = os.getcwd() + os.sep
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
    """Keys, for msvcrt. The grader types whole lines, whose Enter counts only if it is alone."""

    def __init__(self) -> None:
        self.keys = ""
        self.asked = 0

    def wait(self) -> None:
        self.keys = self.keys or input() or "\r"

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


keyboard = Keyboard()
WINDOWS = {"msvcrt": Module("msvcrt"), "winsound": Module("winsound")}
vars(WINDOWS["msvcrt"]).update(getch=keyboard.getch, getche=keyboard.getch, kbhit=keyboard.kbhit)
vars(WINDOWS["msvcrt"]).update(getwch=keyboard.getwch, getwche=keyboard.getwch)
vars(WINDOWS["winsound"]).update(__getattr__=sound, Beep=ignore, MessageBeep=ignore, PlaySound=ignore)


def import_module(
    name: str,
    globals: "dict[str, object] | None" = None,
    locals: "dict[str, object] | None" = None,
    fromlist: "tuple[str, ...]" = (),
    level: int = 0,
) -> object:
    """Only the student sees our modules. Python's own library would take them to mean Windows."""
    if name in WINDOWS and is_the_students(str((globals or {}).get("__file__", "<"))):
        return WINDOWS[name]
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


for clock in ("time", "monotonic", "perf_counter"):
    vars(time).update({clock: lambda: now_ns() / 10**9, clock + "_ns": now_ns})
vars(time).update(sleep=sleep)
vars(os).update(system=system, urandom=urandom, startfile=ignore)
vars(_locale).update(setlocale=setlocale)
vars(builtins).update(__import__=import_module)
random.seed(chance.getrandbits(64))
type.__setattr__(random.Random, "seed", seed)
vars(random).update(_urandom=urandom, seed=seed.__get__(vars(random)["_inst"]))
# Without its C part, datetime reads our clock.
vars(sys)["modules"]["_datetime"] = None
sys.excepthook = note_the_crash
