"""Shows what wasn't checked in pytest's summary, since a passing test's report is hidden."""

from __future__ import annotations

import textwrap
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from ._result import Result
from ._testing import listeners

# The results since the last report.
results: list[Result] = []


def pytest_configure(config: pytest.Config) -> None:
    listeners.append(results.append)
    config.add_cleanup(lambda: listeners.remove(results.append))


# Every pytest loads this module, and those before 8 know only this form of wrapper.
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport() -> Generator[None, Any, None]:
    report = (yield).get_result()
    if results:
        # As plain data on the report, it reaches the summary from xdist's workers too.
        report.misdeal_unchecked = [["cases" in it.data, it.unchecked] for it in results]
        results.clear()


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    checks: dict[str, dict[str, str]] = {}
    cases: dict[str, dict[str, str]] = {}
    for reports in terminalreporter.stats.values():
        for report in reports:
            for is_cases, unchecked in getattr(report, "misdeal_unchecked", ()):
                # The files of one `scenarios` share a line.
                test = report.nodeid.partition("[")[0] if is_cases else report.nodeid
                (cases if is_cases else checks).setdefault(test, {}).update(unchecked)
    tests = [it for it in sorted(checks | cases) if checks.get(it) or cases.get(it)]
    if tests:
        terminalreporter.section("not checked by misdeal", yellow=True)
    is_verbose = terminalreporter.verbosity > 0
    for test in tests:
        terminalreporter.line(test)
        for line in check_lines(checks.get(test, {})):
            terminalreporter.line(line)
        for line in case_lines(cases.get(test, {}), is_verbose):
            terminalreporter.line(line)


def check_lines(unchecked: dict[str, str]) -> Iterator[str]:
    for needs in dict.fromkeys(unchecked.values()):
        names = [name for name in unchecked if unchecked[name] == needs]
        sentence = f"{', '.join(names)} {'needs' if len(names) == 1 else 'need'} {needs}"
        yield from textwrap.wrap(
            sentence, 100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )


def case_lines(skipped: dict[str, str], is_verbose: bool) -> Iterator[str]:
    if is_verbose:
        yield from (f"  {case}: {reason}" for case, reason in skipped.items())
    elif skipped:
        count = "1 case was" if len(skipped) == 1 else f"{len(skipped)} cases were"
        yield f"  {count} skipped; -v says why"
