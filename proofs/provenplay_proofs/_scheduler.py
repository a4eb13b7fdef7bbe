"""Hand each task about a program to a worker once, and wait for its reply."""

import os
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait

from ._trusted.language import Definition
from ._trusted.modules import MAIN, Program
from ._workers import Reply, Workers

Task = Callable[..., Iterator[object]]


def name_of(definition: Definition) -> tuple[str, str]:
    """How a worker, which reads the same texts for itself, finds the definition."""
    return definition.module.name, definition.name


class Scheduler:
    def __init__(
        self,
        program: Program,
        jobs: int | None,
        deadline: float | None,
        progress: Callable[[int, int], None] | None,
    ) -> None:
        self.program, self.deadline, self.progress = program, deadline, progress
        self.workers = Workers(jobs or min(os.cpu_count() or 1, 8))
        self.futures: dict[Hashable, Future[Reply]] = {}
        self.timed: set[Future[Reply]] = set()
        self.seconds = 0.0

    def submit(self, task: Task, subject: Definition, *arguments: Hashable) -> Future[Reply]:
        program = self.program
        hints = program.hints.get(subject.name) if subject.module.name == MAIN else None
        if (key := (task, name_of(subject), hints, *arguments)) not in self.futures:
            texts = Program(program.folder, dict(program.sources), dict(program.hints))
            self.futures[key] = self.workers.submit(task, texts, name_of(subject), *arguments)
        return self.futures[key]

    def check_deadline(self) -> None:
        if self.deadline is not None and time.monotonic() > self.deadline:
            raise TimeoutError

    def wait(self, future: Future[Reply]) -> Reply:
        """Raises the task's refusal, or `TimeoutError` at the deadline."""
        while not future.done():
            self.check_deadline()
            if self.progress:
                self.progress(sum(each.done() for each in self.futures.values()), len(self.futures))
            wait([future], timeout=0.1)
        reply = future.result()
        if future not in self.timed:
            self.seconds += reply.seconds
            self.timed.add(future)
        if reply.refusal:
            raise reply.refusal
        return reply

    def ask(self, task: Task, subject: Definition, *arguments: Hashable) -> Reply:
        return self.wait(self.submit(task, subject, *arguments))
