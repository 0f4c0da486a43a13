"""How long jobs say where they are."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

Progress = Callable[[str, int, int], None]
"""Called with the stage, the work done and the stage's total, which is 0 where it is not known."""


def silent(stage: str, done: int, total: int) -> None:
    """Report to nobody."""


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar on standard error, or a line for each stage where that is no terminal.

    It costs nothing, not even an import, unless there is work to report.
    """
    with ExitStack() as stack:
        start = cache(lambda: stack.enter_context(_drawn_bar()))
        yield lambda stage, done, total: start()(stage, done, total)


@contextmanager
def _drawn_bar() -> Iterator[Progress]:
    import rich.console
    import rich.progress

    console = rich.console.Console(stderr=True)
    if not console.is_interactive:
        announce = cache(lambda stage: print(f"{stage}...", file=sys.stderr))
        yield lambda stage, done, total: announce(stage)
        return
    bar = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.TaskProgressColumn(),
        rich.progress.TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task_of = cache(lambda stage: bar.add_task(stage, total=None))
    with bar:
        yield lambda stage, done, total: bar.update(task_of(stage), completed=done, total=total or None)
