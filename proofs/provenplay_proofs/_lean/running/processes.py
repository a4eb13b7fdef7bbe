"""Find Lean, and run it on one file under limits of CPU time and memory."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

from ..._results.lean import NoLean
from ..._running.workers import MEMORY
from ..project.pieces import OPTIONS, VERSION
from .store import Store

SECONDS = 300
OUT_OF_TIME = f"Lean reached the limit of {SECONDS} CPU seconds"

_INSTALL = f"""Install Lean {VERSION}, and put its program `lean` on the PATH. Either of these does so:
    micromamba create -n lean -c conda-forge lean4={VERSION} && micromamba activate lean
    elan default leanprover/lean4:v{VERSION}"""


class Message(NamedTuple):
    severity: str
    line: int
    text: str


class Outcome(NamedTuple):
    messages: list[Message]
    seconds: float = 0.0
    stopped: str | None = None
    """Why Lean made no compiled file, if its messages do not say."""


def find_lean() -> str:
    if not (program := shutil.which("lean")):
        raise NoLean(f"Lean is not installed. {_INSTALL}")
    try:
        asked = subprocess.run([program, "--short-version"], capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise NoLean(f"{program} cannot be run ({error}). {_INSTALL}") from None
    if (version := asked.stdout.decode(errors="replace").strip()) != VERSION:
        found = f"is version {version[:40]}" if version and not asked.returncode else "does not run"
        raise NoLean(f"{program} {found}. {_INSTALL}")
    return os.path.abspath(program)


class Process:
    """It compiles `MODULE.lean` in the store. If all goes well, that leaves `MODULE.olean` there."""

    def __init__(self, program: str, store: Store, module: str) -> None:
        self._draft, self._compiled = store.draft(), store.folder / f"{module}.olean"
        self._output = TemporaryFile()  # noqa: SIM115 (`close` closes it)
        self._stopped: str | None = None
        options = [f"-D{name}={value}" for name, value in OPTIONS.items()]
        self._process = subprocess.Popen(
            [program, "--json", "--threads=1", *options, "-o", self._draft.name, f"{module}.lean"],
            cwd=store.folder,
            env={**os.environ, "LEAN_PATH": "."},
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            preexec_fn=_ending_with_us(),
        )

    def poll(self) -> Outcome | None:
        """None while it runs. The limits hold only if this is called often."""
        before = os.times()
        if (status := self._process.poll()) is None:
            self._enforce_limits()
            return None
        after = os.times()
        seconds = after.children_user + after.children_system - before.children_user - before.children_system
        self._output.seek(0)
        lines = self._output.read().decode(errors="replace").strip().split("\n")
        messages = [message for line in lines if (message := _message(line))]
        if status == 0 and self._draft.exists():
            self._draft.replace(self._compiled)
            return Outcome(messages, seconds)
        has_failed = status == 1 and any(each.severity == "error" for each in messages)
        died = (
            None if has_failed else f"Lean ended with status {status}: {lines[-1][:200]}".removesuffix(": ")
        )
        return Outcome(messages, seconds, self._stopped or died)

    def _enforce_limits(self) -> None:
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            if process.cpu_times().user > SECONDS:
                self._stopped = OUT_OF_TIME
            elif process.memory_info().rss > MEMORY:
                self._stopped = "Lean ran out of memory"
            if self._stopped:
                self._process.kill()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._output.close()
        self._draft.unlink(missing_ok=True)


def _message(line: str) -> Message | None:
    with suppress(ValueError, LookupError, TypeError):
        said = json.loads(line)
        return Message(said["severity"], said["pos"]["line"], said["data"][:2000])
    return None


def _ending_with_us() -> Callable[[], object] | None:
    """Linux can end a child when its parent is killed, and so has no chance to do that itself."""
    if sys.platform != "linux":
        return None
    control, set_parent_death_signal = ctypes.CDLL(None).prctl, 1
    return lambda: control(set_parent_death_signal, int(signal.SIGKILL))
