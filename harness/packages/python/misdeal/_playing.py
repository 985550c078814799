"""One call of a `Loop`'s `play`, on a thread that stops wherever the engine asks for a choice."""

import builtins
import importlib
import inspect
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from . import _chance
from ._calling import call_hook
from ._cards import Cards
from ._dealing import PackFinder, reorder
from ._hooks import Around, Function, arounds_of
from ._seats import totals
from ._types import AdapterError, Own, Setup, has

MOST_UNWINDINGS = 100
# A shorter tuple is several results, such as a pack and a seed.
FEWEST_FROZEN_CARDS = 8


class Question(NamedTuple):
    seat: str
    chooser: str | None
    values: Sequence[object]
    spell: Callable[[], list[str]]
    """Gives an action for each value. A match that is played again never needs them."""
    in_flight: tuple[str, object] | None = None


class Answer(NamedTuple):
    seat: str
    choices: int
    chosen: int
    action: str


@dataclass
class History:
    """All that it takes to play a match again."""

    seed: int
    answers: list[Answer] = field(default_factory=list)
    orders: dict[int, list[str]] = field(default_factory=dict)
    """For each shuffle that was a deal, by its number among all the shuffles."""


class Shuffle(NamedTuple):
    number: int
    deck: list[object]
    scores: dict[str, Any] | None


class Abandoned(BaseException):
    """Unwinds an engine whose match is no longer wanted."""


class Playing:
    def __init__(self, kind: Own, setup: Setup, history: History, pack: list[str] | None) -> None:
        _chance.seed(history.seed)
        self.adapter, self.history = kind(setup), history
        self.adapter._playing = self
        self.cards, self.pack_finder = Cards(self.adapter, pack), PackFinder()
        self.question: Question | None = None
        self.error: BaseException | None = None
        self.deal_due: Shuffle | None = None
        """A shuffle of the whole pack that misdeal has yet to give cards for."""
        self.last: Answer | None = None
        self.frame: FrameType | None = None
        self.printed = io.StringIO()
        self.asked = self.shuffles = self.most_shuffled = self.unwindings = 0
        self.deals = setup.start.get("deal", 1)
        self.is_abandoned = False
        self.hooks: list[tuple[list[Around], Around]] = []
        self.engines_go, self.our_go = threading.Lock(), threading.Lock()
        self.thread = threading.Thread(target=self.run, daemon=True)

    def __deepcopy__(self, _: object) -> "Playing":
        # A law is given copies of the adapter, which holds this.
        return self

    # On the protocol's thread.

    def start(self) -> None:
        kind = type(self.adapter)
        if kind.shuffles and kind.shuffles is not True:
            self.hook(kind.shuffles, self.around_shuffle)
        self.hook(builtins.input, lambda _, prompt, __: self.typed(*prompt))
        self.hook(time.sleep, lambda *_: None)
        self.hook(os.system, lambda real, it, _: 0 if it[0] in ("cls", "clear") else real(*it))
        call_hook(self.adapter, "before_match")
        self.engines_go.acquire()
        self.our_go.acquire()
        self.thread.start()
        self.resume()

    def resume(self) -> None:
        """Lets the engine go on until it asks again, or ends."""
        with redirect_stdout(self.printed):
            self.engines_go.release()
            self.our_go.acquire()
        if self.error and not self.is_abandoned:
            raise self.error

    def end(self) -> None:
        self.is_abandoned = True
        if self.question:
            self.resume()
        for arounds, around in self.hooks:
            arounds.remove(around)
        call_hook(self.adapter, "after_match")

    def hook(self, function: Function, around: Around) -> None:
        def if_engines(real: Function, arguments: tuple[Any, ...], named: dict[str, Any]) -> object:
            is_engines = threading.current_thread() is self.thread
            return around(real, arguments, named) if is_engines else real(*arguments, **named)

        self.hooks.append((arounds_of(function), if_engines))
        self.hooks[-1][0].append(if_engines)

    # On the engine's thread.

    def run(self) -> None:
        self.engines_go.acquire()
        try:
            self.play()
        except SystemExit as ending:
            self.error = ending if ending.code else None
        except BaseException as error:
            self.error = error
        self.question = None
        self.our_go.release()

    def play(self) -> None:
        playing = self.adapter.play()
        if inspect.iscoroutine(playing):
            importlib.import_module("asyncio").run(playing)

    def pause(self) -> None:
        if not self.is_abandoned:
            self.our_go.release()
            self.engines_go.acquire()
        if self.is_abandoned:
            self.unwind()

    def guarded(self, call: Callable[[], Any]) -> Own:
        """Runs the adapter's code, whose exceptions the engine must not swallow."""
        try:
            return call()
        except Exception as error:
            self.error, self.question = error, Question("", None, (), list)
            self.pause()

    def unwind(self) -> NoReturn:
        """Gets out of `while True: try: ... except: ...` too, by raising again from its handler."""

        def raise_again(frame: FrameType, event: str, _: object) -> Own:
            if event == "line":
                raise Abandoned
            return raise_again

        self.unwindings += 1
        if self.unwindings > MOST_UNWINDINGS:
            self.our_go.release()
            threading.Event().wait()
        frame = inspect.currentframe() if self.unwindings > 1 else None
        while frame := frame and frame.f_back:
            if frame.f_globals.get("__package__") != __package__:
                frame.f_trace = raise_again
                sys.settrace(lambda *_: None)
        raise Abandoned

    def ask(self, question: Question) -> int:
        """Gives the place of the chosen value."""
        self.frame = inspect.currentframe()
        if self.is_abandoned or self.asked == len(self.history.answers):
            self.question = question
            self.cards.in_flight = question.in_flight
            self.pause()
        self.last = self.history.answers[self.asked]
        if self.last[:2] != (question.seat, len(question.values)):
            raise AdapterError(
                "the same steps led the engine to another question when `play` was called again: "
                "it keeps something between matches, has chance that can't be seeded, or lists "
                "its choices in an order that changes, as a set does, so that they need sorting"
            )
        self.asked += 1
        self.printed.seek(0)
        self.printed.truncate()
        return self.last.chosen

    def typed(self, prompt: object = "") -> str:
        def answer() -> str:
            if not has(self.adapter, "input"):
                raise AdapterError(f"the engine calls input({prompt!r}): add the method `input`")
            return str(self.adapter.input(str(prompt)))

        text: str = self.guarded(answer)
        return text

    def around_shuffle(self, real: Function, arguments: tuple[Any, ...], named: Own) -> object:
        given = [*arguments, *named.values()]
        self.pack_finder.note(given)
        result = real(*arguments, **named)
        is_frozen = type(result) is tuple and len(result) >= FEWEST_FROZEN_CARDS
        thawed = list(result) if is_frozen else result
        self.guarded(lambda: self.shuffled(*self.pack_finder.find(thawed, given)))
        return tuple(thawed) if is_frozen else result

    def shuffled(self, deck: Own, *copies: Own) -> None:
        self.shuffles += 1
        # Fewer cards are discards that go back into the stock, or are no cards at all.
        if len(deck) < self.most_shuffled:
            return
        self.most_shuffled = len(deck)
        order = self.history.orders.get(self.shuffles)
        # An engine that has thrown a deal in must get other cards when it shuffles again.
        if order or not self.deal_due:
            _chance.seed(hash((self.history.seed, self.deals)) % 2**53)
        if order:
            for cards in (deck, *copies):
                reorder(cards, self.cards, order)
            self.cards.begin_deal(self.cards.names(deck))
            self.deal_due, self.deals = None, self.deals + 1
            return
        scores = None
        # Before the first deal, the engine may be only half made.
        with suppress(Exception):
            scores = totals(self.adapter)
        self.deal_due = Shuffle(self.shuffles, list(deck), scores)
