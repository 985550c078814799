"""Shows what pytest would hide: a long run's progress, and what a passing test didn't check."""

from __future__ import annotations

import textwrap
from collections.abc import Generator, Iterator
from typing import Any

import pytest

from ._result import Result
from ._testing import listeners, uncaptured

# The results since the last report.
results: list[Result] = []


def pytest_configure(config: pytest.Config) -> None:
    listeners.append(results.append)
    config.add_cleanup(lambda: listeners.remove(results.append))
    if capture := config.pluginmanager.getplugin("capturemanager"):
        uncaptured.append(capture.global_and_fixture_disabled)
        config.add_cleanup(lambda: uncaptured.remove(capture.global_and_fixture_disabled))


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
    is_verbose = terminalreporter.verbosity > 0
    # Tests of one adapter mostly lack the same things, which are then said once.
    tests_by_lines: dict[tuple[str, ...], list[str]] = {}
    for test in sorted(checks | cases):
        lines = (*check_lines(checks.get(test, {})), *case_lines(cases.get(test, {}), is_verbose))
        if lines:
            tests_by_lines.setdefault(lines, []).append(test)
    if tests_by_lines:
        terminalreporter.section("not checked by misdeal", yellow=True)
    for lines, tests in tests_by_lines.items():
        for line in (*tests, *lines):
            terminalreporter.line(line)


def check_lines(unchecked: dict[str, str]) -> Iterator[str]:
    # A leak is the gravest thing to miss, so it leads.
    gravest_first = sorted(unchecked, key=lambda name: name != "secrets")
    for needs in dict.fromkeys(unchecked[name] for name in gravest_first):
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
