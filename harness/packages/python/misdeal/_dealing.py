"""Making an engine's own shuffle deal misdeal's cards."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, MutableSequence, Sequence
from typing import Any

from ._cards import Cards
from ._types import REST, AdapterError, Own, has

STOCK = "stock"


def shuffled_list(result: object, arguments: Sequence[object]) -> Own:
    """The list that a call shuffled: its result, an argument, or the longest within those."""

    def is_list(value: object) -> bool:
        return isinstance(value, MutableSequence) or getattr(value, "ndim", 0) == 1

    given = next(filter(is_list, [result, *arguments]), None)
    fields: list[Any] = [
        it for owner in [result, *arguments[:1]] for it in getattr(owner, "__dict__", {}).values()
    ]
    found = given if given is not None else max(filter(is_list, fields), key=len, default=None)
    if found is None:
        raise AdapterError(
            "the function in `shuffles` has no list of cards in its result, its arguments or its "
            "object: name the one that reorders the pack, or leave `shuffles` out"
        )
    return found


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
    dealt = dealt_piles(cards)
    for key in (id, cards.name):
        places = {key(card): place for place, card in enumerate(deck)}
        piles = {places.get(key(card), -1): name for name, pile in dealt.items() for card in pile}
        if len(places) == len(deck) and -1 not in piles:
            return [piles.get(place, STOCK) for place in range(len(deck))]
    return [STOCK] * len(deck)


def order_for(piles: Mapping[str, list[str]], places: list[str], pool: list[str]) -> list[str]:
    """The order of the pool in which the engine will deal these piles."""
    for name in piles.keys() - {STOCK, *places}:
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
