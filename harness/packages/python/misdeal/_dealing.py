"""Making an engine's own shuffle deal misdeal's cards."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, MutableSequence, Sequence
from numbers import Number
from types import ModuleType
from typing import Any

from ._cards import Cards
from ._types import REST, AdapterError, Own, has

STOCK = "stock"
# How many attributes deep a pack is looked for, as in `self.state.table.deck`.
MOST_DEPTH = 3


def is_list(value: object) -> bool:
    return isinstance(value, MutableSequence) or getattr(value, "ndim", 0) == 1


def lists_within(owners: Sequence[object], depth: int = MOST_DEPTH) -> Iterator[tuple[str, Any]]:
    """Each list, after its path."""
    for owner in owners:
        fields = owner if isinstance(owner, dict) else getattr(owner, "__dict__", {})
        for name, value in fields.items():
            if is_list(value):
                yield str(name), value
            elif depth > 1 and not isinstance(value, type | ModuleType):
                yield from ((f"{name}.{path}", it) for path, it in lists_within([value], depth - 1))


def begins_with(cards: Own, start: Own) -> bool:
    # A numpy array makes its numbers anew each time.
    pairs = zip(cards, start, strict=False)
    are_same = (a is b or (isinstance(a, Number) and a == b) for a, b in pairs)
    return 0 < len(start) <= len(cards) and all(are_same)


class PackFinder:
    """Finds the list that each call of a shuffle has shuffled. An engine keeps others too."""

    def __init__(self) -> None:
        self.before: dict[str, list[object]] = {}
        self.name = ""
        """The attribute that was shuffled last. A shuffle of two cards may change nothing."""

    def note(self, arguments: Sequence[object]) -> None:
        """Called before the shuffle."""
        self.before = {name: list(cards) for name, cards in lists_within(arguments[:1])}

    def find(self, result: object, arguments: Sequence[object]) -> list[Any]:
        """Its result, an argument, or the longest that it changed within those; then any copies."""
        for given in filter(is_list, [result, *arguments]):
            return [given]
        lists = sorted(lists_within([result, *arguments[:1]]), key=lambda it: -len(it[1]))
        if not lists:
            raise AdapterError(
                "the function in `shuffles` has no list of cards in its result, its arguments or "
                "its object: name the one that reorders the pack, or leave `shuffles` out"
            )
        # A list that has only grown is a log.
        changed = [
            (name, cards)
            for name, cards in lists
            if len(cards) and not begins_with(cards, self.before.get(name, ()))
        ]
        self.name, pack = (changed or [it for it in lists if it[0] == self.name] or lists)[0]
        others = (it for _, it in changed if it is not pack and len(it) == len(pack))
        return [pack, *(it for it in others if begins_with(it, pack))]


def reorder(deck: Own, cards: Cards, order: Sequence[str]) -> None:
    by_name = defaultdict(list)
    for card in deck:
        by_name[cards.name(card)].append(card)
    for place, name in enumerate(order):
        deck[place] = by_name[name].pop()


def dealt_piles(cards: Cards) -> dict[str, list[object]]:
    """Where the cards lie that have left the stock, by the protocol's names for a deal's piles."""
    adapter, dealt = cards.adapter, defaultdict[str, list[object]](list)
    upcard = adapter.upcard() if has(adapter, "upcard") else None
    for name, owner, pile in cards.piles() if has(adapter, "piles") else ():
        if pile is not REST and name != STOCK:
            # An upcard that is only pointed at may lie in any pile but a hand.
            dealt[owner or name] += [
                it for it in pile if it is not None and (owner or it is not upcard)
            ]
    if upcard is not None:
        dealt["upcard"] = [upcard]
    return {name: pile for name, pile in dealt.items() if pile}


def layout(deck: Sequence[object], cards: Cards) -> list[str]:
    """The pile that each place in a shuffled deck went to, or all stock if that can't be told."""
    dealt = [(name, card) for name, pile in dealt_piles(cards).items() for card in pile]
    shown = cards.piles() if has(cards.adapter, "piles") else []
    hands = [it for it in shown if it.name == "hand" and it.cards is not REST]
    # The later place counts. A card in a hand may also lie in a pile left from the last deal.
    held = [(it.owner, card) for it in hands for card in it.cards if it.owner and card is not None]
    in_order = [*dealt, *held, *(it for it in dealt if it[0] == "upcard")]
    for key in (id, cards.name):
        places = {key(card): place for place, card in enumerate(deck)}
        piles = {places.get(key(card), -1): name for name, card in in_order}
        if len(places) == len(deck) and -1 not in piles:
            return [piles.get(place, STOCK) for place in range(len(deck))]
    return [STOCK] * len(deck)


def order_for(piles: Mapping[str, list[str]], places: list[str], pool: list[str]) -> list[str]:
    """The order of the pool in which the engine will deal these piles."""
    for name in piles.keys() - {STOCK, *places}:
        if set(places) <= {STOCK}:
            raise AdapterError(
                f"the function in `shuffles` shuffled {len(pool)} cards, and at the next `ask`, "
                "`piles` shows no deal from those: see that the engine has dealt by then, and that "
                "`piles` lists its hands"
            )
        advice = "add the method `upcard`" if name == "upcard" else "list those cards in `piles`"
        if re.fullmatch(r"P\d+", name) and "N" in places:
            advice = "set `seats` to the number of players, since this game has no `N E S W`"
        raise AdapterError(
            f"misdeal deals cards to {name}, and at the first `ask` after the shuffle the engine "
            f"has none there: {advice}"
        )
    strangers = [card for cards in piles.values() for card in cards if card not in pool]
    if 2 * len(strangers) > sum(map(len, piles.values())):
        raise AdapterError(
            f"misdeal deals cards such as {strangers[0]}, and the engine shuffles cards such as "
            f"{pool[0]!r}: name them with the method `card`"
        )
    left, order = Counter(pool), list[str | None]()
    # An engine that deals from the end of its list draws from there too.
    is_from_end = places[0] == STOCK != places[-1]
    waiting = {
        name: (reversed if is_from_end and name == STOCK else iter)(cards)
        for name, cards in piles.items()
    }
    for name in places:
        # A card that the engine's pack lacks is left out, and the checks will say so.
        card = next((it for it in waiting.get(name, ()) if left[it] > 0), None)
        left.subtract([card] if card else [])
        order.append(card)
    rest = iter(sorted(left.elements()))
    return [card or next(rest) for card in order]
