"""Signs of life during a long call."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from noughts._types import Progress


@contextmanager
def watching(progress: Progress, label: str) -> Iterator[Callable[[float], object] | None]:
    """Gives what is to be told the share done, if anything, and tells it of the end."""
    shown = None

    def show(share: float) -> None:
        nonlocal shown
        if (percent := int(100 * min(share, 1))) != shown:
            shown = percent
            print(f"\r{label}: {percent}%", end="", file=sys.stderr, flush=True)

    watch = progress if callable(progress) else show if progress else None
    try:
        yield watch
        if watch:
            watch(1.0)
    finally:
        if shown is not None:
            print(file=sys.stderr)
