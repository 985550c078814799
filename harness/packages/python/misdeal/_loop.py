"""The base of an adapter for an engine that runs its own loop."""

import inspect
import random
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Literal

from ._cards import as_listed
from ._playing import Playing, Question
from ._seats import seat_name
from ._types import AdapterError, Greeting, Own, Setup

Seat = int | str

_NEEDED: Any = object()


class Loop:
    """An adapter whose `play` runs a whole match, and calls `ask` wherever a player must choose.

    Each of these methods is optional:

        scores() -> totals by side      winners() -> sides      trumps()      phase()
        card(card) -> its name          piles() -> {name: the engine's own list}
        view(seat), spectate()          bot(seed) -> one of the choices
        input(prompt) -> what the player types
        upcard() -> the card that is turned in the deal
        deal_number() -> anything that changes with each deal, if there is no `shuffles`
    """

    greeting: ClassVar[Greeting]
    shuffles: ClassVar[object] = False
    """The engine's function that shuffles the pack, or True if it is given `self.shuffle`."""
    validates: ClassVar[bool] = False
    """Whether the choices may be illegal, and the engine refuses one by asking again."""
    seats: int | Sequence[str] = "NESW"
    """The number of players, or misdeal's names for them in the engine's order."""
    seen_by: Mapping[str, Sequence[Seat] | Literal["all", "owner"]] = {}
    """Who sees each pile, where its name doesn't say."""
    _playing: Playing

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def play(self) -> object:
        """Makes the engine, and plays a match from its start to its end."""
        raise AdapterError(f"{type(self).__name__} needs the method `play`")

    def ask(
        self,
        seat: Seat,
        choices: Mapping[Any, object] | Iterable[object],
        verb: str = "",
        *,
        count: int | None = None,
        chooser: Seat | None = None,
    ) -> Own:
        """Waits for the seat's action, and gives the value that it stands for.

        `choices` has the values, or maps each action to its value. Each begins with the verb.
        """
        pairs = list(
            choices.items() if isinstance(choices, Mapping) else ((it, it) for it in choices)
        )
        return self._ask(seat, pairs, self._playing.cards.spell, (verb, count, chooser))

    def ask_card(
        self,
        seat: Seat,
        cards: Iterable[object],
        verb: str = "play",
        *,
        count: int | None = None,
        chooser: Seat | None = None,
    ) -> Own:
        """As `ask`, for a choice among the engine's cards."""
        pairs = [(card, card) for card in cards]
        return self._ask(seat, pairs, self._playing.cards.name, (verb, count, chooser))

    def played(self, seat: Seat, card: object, verb: str = "play") -> None:
        """Tells of a card that the engine is about to play, whether or not it has asked."""
        playing = self._playing

        def tell() -> None:
            name, action = seat_name(self, seat), f"{verb} {playing.cards.name(card)}".strip()
            chosen = [playing.last.action] if playing.last and playing.last.seat == name else []
            if as_listed(action, chosen) not in chosen:
                playing.ask(Question(name, None, [card], lambda: [action], (name, card)))
            playing.last = None

        playing.guarded(tell)

    def watch(self, function: Callable[..., object], callback: Callable[..., object]) -> None:
        """In this match, calls back with the arguments before each call of the function."""

        def around(real: Callable[..., object], arguments: Own, named: Own) -> object:
            self._playing.guarded(lambda: callback(*arguments, **named))
            return real(*arguments, **named)

        self._playing.hook(function, around)

    def shuffle(self, deck: Own) -> Own:
        """Reorders a list in place, for an engine that can be handed its shuffle."""
        random.shuffle(deck)
        if type(self).shuffles is True:
            self._playing.guarded(lambda: self._playing.shuffled(deck))
        return deck

    @property
    def printed(self) -> str:
        """What the engine has printed since the last action."""
        return self._playing.printed.getvalue()

    def local(self, name: str | type, default: object = _NEEDED) -> Own:
        """A local variable of the engine's, the innermost of this name or class."""
        is_running = threading.current_thread() is self._playing.thread
        frame = inspect.currentframe() if is_running else self._playing.frame
        while frame := frame and frame.f_back:
            is_engines = frame.f_globals.get("__package__") != __package__
            for own, value in frame.f_locals.items() if is_engines else ():
                if own == name or type(value) is name:
                    return value
        if default is _NEEDED:
            raise AdapterError(
                f"the engine has no local variable `{name}` just now: give a default"
            )
        return default

    def _ask(
        self,
        seat: Seat,
        pairs: list[tuple[Any, Any]],
        spell: Callable[[object], str],
        how: tuple[str, int | None, Seat | None],
    ) -> object:
        verb, count, chooser = how

        def actions() -> list[str]:
            return [f"{verb} {spell(action)}".strip() for action, _ in pairs]

        def choose() -> object:
            by = None if chooser is None else seat_name(self, chooser)
            question = Question(seat_name(self, seat), by, [value for _, value in pairs], actions)
            return pairs.pop(self._playing.ask(question))[1]

        chosen = [self._playing.guarded(choose) for _ in range(1 if count is None else count)]
        return chosen[0] if count is None else chosen
