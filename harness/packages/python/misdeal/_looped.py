"""A match of a `Loop`: where its engine has stopped, as a position."""

from collections import Counter
from typing import Any

from ._cards import as_listed
from ._dealing import dealt_piles, layout, order_for
from ._json import Writer
from ._laws import Laws
from ._match import Match
from ._playing import Answer, History, Playing
from ._seats import clockwise, seat_names, side_name, totals
from ._types import AdapterError, Json, Own, Setup, has

PHASES = ["dealing", "playing", "over"]


class LoopedMatch(Match):
    """When a deal is due, the engine has gone past it with other cards, to show how it deals."""

    def __init__(self, kind: Own, setup: Setup, pack: list[str] | None) -> None:
        self.kind, self.setup, self.pack, self.laws = kind, setup, pack, Laws(kind)
        self.history = History(setup.seed)
        self.playing: Playing | None = None
        self.actions: list[str] = []
        self.last: Json = {}
        self.number: object = None
        """The engine's `deal_number` in the deal that misdeal knows of."""

    def play_from_the_start(self) -> Playing:
        self.close()
        self.playing = playing = Playing(self.kind, self.setup, self.history, self.pack)
        self.adapter, self.cards = playing.adapter, playing.cards
        self.writer = Writer(self.cards)
        playing.start()
        return playing

    def close(self) -> None:
        playing, self.playing = self.playing, None
        if playing:
            playing.end()

    def told(self, method: str) -> Own:
        return getattr(self.adapter, method)() if has(self.adapter, method) else None

    def scores(self) -> dict[str, Any]:
        return totals(self.adapter) if has(self.adapter, "scores") else {}

    def begin(self) -> Json:
        playing = self.play_from_the_start()
        if self.kind.shuffles and not playing.deal_due:
            raise AdapterError(
                "the engine asked for a choice, or ended, before it called `shuffles`"
            )
        return self.deal_is_due(playing) | {"seats": clockwise(seat_names(self.adapter))}

    def deal_is_due(self, playing: Playing) -> Json:
        phase = self.kind.greeting.get("phases", PHASES)[0]
        before = self.last.get("scores")
        self.last = {"turn": "deal", "phase": phase, "scores": self.scores()}
        if due := playing.deal_due:
            self.places, self.pool = (
                layout(due.deck, self.cards),
                sorted(self.cards.names(due.deck)),
            )
            self.last |= {"draw": Counter(self.places), "pool": self.pool}
            # Dealing may score. An immutable state, though, still has the old totals at a shuffle.
            if due.scores and due.scores != before:
                self.last["scores"] = due.scores
        return self.last

    def position(self, playing: Playing) -> Json:
        question = playing.question
        if question and (playing.deal_due or self.told("deal_number") != self.number):
            return self.deal_is_due(playing)
        scores, phases = self.scores(), self.kind.greeting.get("phases", PHASES)
        if not question:
            sides, given = len(scores or seat_names(self.adapter)), self.told("winners")
            winners = [
                side_name(self.adapter, it, sides) for it in ([] if given is None else given)
            ]
            self.last = {"turn": "over", "phase": phases[-1], "scores": scores, "winners": winners}
            return self.last
        phase = self.told("phase") or phases[1]
        self.last = {"turn": question.seat, "phase": phase, "scores": scores}
        # Before the actions, whose cards are known by the classes of those in the piles.
        if has(self.adapter, "piles"):
            self.last["zones"] = self.cards.zones()
        self.actions = question.spell()
        if not self.kind.validates:
            self.last["legal"] = list(dict.fromkeys(self.actions))
        extras = {"chooser": question.chooser, "trumps": self.told("trumps")}
        self.last |= {key: value for key, value in extras.items() if value is not None}
        return self.last

    def deal(self, request: Json) -> Json:
        playing, dealt = self.playing, {}
        if playing and playing.deal_due:
            order = order_for(request["cards"], self.places, self.pool)
            self.history.orders[playing.deal_due.number] = order
            playing = self.play_from_the_start()
        elif not playing or not self.history.answers:
            self.history.seed = request["seed"]
            playing = self.play_from_the_start()
        if not self.kind.shuffles:
            self.cards.begin_deal()
            piles = dealt_piles(self.cards).items()
            dealt = {"dealt": {name: self.cards.names(pile) for name, pile in piles} or None}
        self.number = self.told("deal_number")
        self.laws.begin(self.adapter)
        return self.position(playing) | dealt

    def act(self, seat: str, action: str) -> Json:
        playing, before, offered = self.playing, self.last, self.actions
        action = as_listed(action, offered)
        if not playing or seat != before["turn"] or action not in offered:
            # Only the seat on turn may be told its choices.
            wanted = (
                f"offers only {', '.join(offered)}"
                if seat == before["turn"]
                else f"isn't asking {seat}"
            )
            return before | {"refused": f"the engine {wanted}"}
        self.history.answers.append(Answer(seat, len(offered), offered.index(action), action))
        playing.resume()
        position = self.position(playing)
        if self.kind.validates and (position, self.actions) == (before, offered):
            reason = playing.printed.getvalue().strip().partition("\n")[0]
            return position | {"refused": f"the engine asked again: {reason}".removesuffix(": ")}
        return self.judged(position)

    def view(self, seat: str | None) -> object:
        if self.last["turn"] == "deal":
            return None
        if seat is None:
            return self.adapter.spectate()
        return self.adapter.view(seat_names(self.adapter).index(seat))

    def spell_choice(self, action: object) -> str:
        values = (
            list(self.playing.question.values) if self.playing and self.playing.question else []
        )
        return self.actions[values.index(action)] if action in values else self.cards.spell(action)
