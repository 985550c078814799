"""What a run or a check found."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, repr=False)
class Result:
    """What `run` or `check` found. A count that belongs to the other is 0."""

    report: str
    """The words that the command printed."""
    data: dict[str, Any] = field(default_factory=dict)
    """All that `--json` wrote."""

    @property
    def matches(self) -> int:
        return self._total("matches")

    @property
    def deals(self) -> int:
        return self._total("deals")

    @property
    def decisions(self) -> int:
        return self._total("decisions")

    @property
    def passed(self) -> int:
        return int(self.data.get("passed", 0))

    @property
    def skipped(self) -> int:
        return int(self.data.get("skipped", 0))

    @property
    def unchecked(self) -> dict[str, str]:
        """Each check that a run left out, and what it needs; or why each case was skipped."""
        checks = {
            name: needs
            for game in self.data.get("games", ())
            for name, needs in game["unchecked"].items()
            # No adapter can turn those on.
            if game["lacks"].get(name) != "rust"
        }
        return checks | {
            f"{case['file']}:{case['line']}": case["message"]
            for case in self.data.get("cases", ())
            if case["status"] == "skipped"
        }

    def _total(self, count: str) -> int:
        return sum(game[count] for game in self.data.get("games", ()))

    def __repr__(self) -> str:
        # pytest prints this when an assertion about the result fails.
        counts = (
            ("passed", "skipped") if "cases" in self.data else ("matches", "deals", "decisions")
        )
        return f"<Result {', '.join(f'{it}={getattr(self, it)}' for it in counts)}>"


class Failure(AssertionError):  # noqa: N818
    """The engine failed a run or a check."""

    result: Result
