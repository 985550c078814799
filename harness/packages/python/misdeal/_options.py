"""Named options, as flags of the command line."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypedDict

from ._commands import engine_command
from ._types import Adapter

File = str | os.PathLike[str]
Comparison = Literal["turn", "chooser", "legal", "scores", "ending"]


class Options(TypedDict, total=False):
    """The flags that `misdeal check` and `misdeal run` share. None leaves a flag out."""

    checks: Literal["none", "fast", "standard", "deep"] | None
    laws_only: bool | None
    reference: type[Adapter] | str | None
    """Another adapter, or the command of another engine, to compare this one with."""
    ignore: Comparison | Sequence[Comparison] | None
    accept: File | Sequence[File] | None
    """Saved failures, or folders of them, whose causes are known."""
    plays: Mapping[str, bool | int | str] | None
    json: File | None


class RunOptions(Options, total=False):
    """The flags of `misdeal run`."""

    matches: int | None
    seeds: int | range | str | None
    time: float | str | None
    """Seconds, or text such as `10m`."""
    fail_fast: bool | None
    rules: Mapping[str, bool | int | str] | None
    plain: bool | None
    bots: str | None
    jobs: int | None
    shard: str | None
    save: File | None
    html: File | None
    require_situations: bool | None
    verbose: bool | None


def flags(options: Mapping[str, Any], kind: type) -> Iterator[str]:
    known = sorted(kind.__annotations__)
    for name, value in options.items():
        if name not in known:
            near = difflib.get_close_matches(name, known, 1)
            advice = f"did you mean `{near[0]}`?" if near else f"there are {', '.join(known)}"
            raise TypeError(f"unknown option `{name}`; {advice}")
        flag = "--rule" if name == "rules" else f"--{name.replace('_', '-')}"
        if value is True:
            yield flag
        elif value is not None and value is not False:
            # With `=`, a value may begin with a dash.
            yield from (f"{flag}={it}" for it in spelled(name, value))


def spelled(name: str, value: object) -> list[str]:
    """Gives the flag's value for each time that the flag is repeated."""
    match value:
        case str() | os.PathLike():
            return [os.fspath(value)]
        case type():
            return [engine_command(value)]
        case range(step=1):
            return [f"{value.start}..{value.stop}"]
        case Mapping():
            return [
                f"{key}={str(it).lower() if isinstance(it, bool) else it}"
                for key, it in value.items()
            ]
        case Iterable() if name in ("accept", "ignore", "rules", "plays"):
            return [word for it in value for word in spelled(name, it)]
        case Iterable():
            raise TypeError(f"the option `{name}` can't be {value!r}")
        case _:
            return [str(value)]
