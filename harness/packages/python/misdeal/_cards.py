"""An engine's own cards and lists of cards, as the protocol's names and zones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, MutableSequence, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache
from typing import Any, NamedTuple

from ._calling import settled
from ._seats import seat_name, seat_names
from ._types import REST, AdapterError, Own, has

FRENCH = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
RANKS = dict(
    zip(["TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"], "23456789", strict=True)
)
IN_WORDS = re.compile(
    rf"([2-9TJQKA]|TEN|JACK|QUEEN|KING|ACE|{'|'.join(RANKS)})[ _-]*(?:OF[ _-]*)?"
    r"([CDHS]|(?:CLUB|DIAMOND|HEART|SPADE)S?)"
)
# A value of one of these types may be a card in one place and a bid in another.
PLAIN = (str, int, tuple, list, dict)


@lru_cache(maxsize=4096)
def tidy(name: str) -> str:
    """Spells a French card as misdeal does, and makes one word of any other name."""
    letters = name.upper().translate(LETTERS).replace("10", "T")
    if words := IN_WORDS.fullmatch(letters):
        letters = RANKS.get(words[1], words[1][0]) + words[2][0]
    found = (it for it in (letters, letters[::-1]) if re.fullmatch("[2-9TJQKA][CDHS]", it))
    return next(found, "-".join(name.split()))


def as_listed(action: str, listed: Sequence[str]) -> str:
    """misdeal may send `play TC` for an action that the engine has listed as `play 10c`."""

    def words(text: str) -> list[str]:
        return [tidy(word).lower() for word in text.split()]

    if action in listed:
        return action
    return next((it for it in listed if words(it) == words(action)), action)


def usual_pack(game: str) -> list[str]:
    """The pack that misdeal takes a game to have, if its greeting gives none."""
    return [card for card in FRENCH if game != "euchre" or card[0] in "9TJQKA"]


class Pile(NamedTuple):
    name: str
    owner: str | None
    cards: Any
    """The engine's own list, or REST."""


class Cards:
    """The cards of one instance of an adapter."""

    def __init__(self, adapter: Own, pack: Iterable[str] | None) -> None:
        self.adapter = adapter
        self.pack = Counter(map(tidy, pack or usual_pack(adapter.greeting["game"])))
        self.classes: set[type] = set()
        self.held: Counter[str] = Counter()
        """The cards that some pile has held in this deal."""
        self.in_flight: tuple[str, object] | None = None
        """A seat, and a card that it is playing unasked, which may be in no pile just now."""
        self.own_name = adapter.card if has(adapter, "card") else str

    def begin_deal(self, pack: Iterable[str] = ()) -> None:
        self.pack, self.held = Counter(pack) or self.pack, Counter()

    def name(self, card: object) -> str:
        return tidy(str(self.own_name(card)))

    def names(self, cards: Iterable[object]) -> list[str]:
        cards = [card for card in cards if card is not None]
        self.classes.update(map(type, cards))
        return list(map(self.name, cards))

    def is_card(self, value: object) -> bool:
        return type(value) in self.classes and type(value) not in PLAIN

    def spell(self, action: object) -> str:
        if type(action) is str:
            return action
        if self.is_card(action):
            return self.name(action)
        if isinstance(action, tuple | list):
            return " ".join(filter(None, map(self.spell, action)))
        return action.name if isinstance(action, Enum) else str(action)

    def piles(self) -> list[Pile]:
        given, piles = settled(self.adapter.piles()), []
        if not isinstance(given, Mapping):
            raise AdapterError(f"`piles` must return a dict from names to lists, not {given!r}")
        for name, cards in given.items():
            if name == "hand" and not isinstance(cards, Mapping):
                cards, seats = dict(enumerate(cards)), len(seat_names(self.adapter))
                if cards and len(cards) != seats:
                    raise AdapterError(
                        f"`piles` has {len(cards)} hands: set `seats = {len(cards)}`"
                    )
            if isinstance(cards, Mapping):
                piles += [Pile(name, seat_name(self.adapter, it), cards[it]) for it in cards]
            else:
                piles.append(Pile(name, None, cards))
        for name, _, cards in piles:
            if isinstance(cards, str) or not (cards is REST or isinstance(cards, Iterable | None)):
                raise AdapterError(f"the pile `{name}` must be a list of cards, not {cards!r}")
        piles = [pile for pile in piles if pile.cards is not None]
        if self.in_flight:
            seat, card = self.in_flight
            lists = (pile.cards for pile in piles if pile.cards is not REST)
            if all(self.name(card) not in self.names(cards) for cards in lists):
                hand = next((it for it in piles if it[:2] == ("hand", seat)), Pile("", seat, ()))
                piles = [it for it in piles if it is not hand]
                piles.append(Pile("hand", seat, [*hand.cards, card]))
        return piles

    def zones(self) -> list[dict[str, Any]]:
        piles = self.piles()
        lists = [[] if pile.cards is REST else self.names(pile.cards) for pile in piles]
        rest = next((at for at, pile in enumerate(piles) if pile.cards is REST), None)
        has_stock = any(pile.name == "stock" for pile in piles)
        if rest is not None or not has_stock:
            present = Counter(name for names in lists for name in names)
            self.held = self.pack if has_stock else (self.held | present) & self.pack
            if rest is not None:
                lists[rest] = list((self.held - present).elements())
            if not has_stock:
                piles.append(Pile("stock", None, None))
                lists.append(list((self.pack - self.held).elements()))
        return [self.zone(pile, names) for pile, names in zip(piles, lists, strict=True)]

    def zone(self, pile: Pile, names: list[str]) -> dict[str, Any]:
        zone: dict[str, Any] = {"name": pile.name, "cards": names}
        told = getattr(self.adapter, "seen_by", {})
        viewers = told.get(f"{pile.name} {pile.owner}", told.get(pile.name))
        if pile.owner:
            zone["owner"] = pile.owner
        if viewers == "all":
            zone["seen_by"] = viewers
        elif viewers is not None:
            seats = [pile.owner] if viewers == "owner" else viewers
            zone["seen_by"] = [seat_name(self.adapter, seat) for seat in seats]
        return zone

    def lists(self) -> list[Any]:
        return [pile.cards for pile in self.piles() if pile.cards is not REST]

    def swaps_of_hands(self) -> Iterator[tuple[str, tuple[str, str]]]:
        """For each seat, some of its cards, each with a card that it doesn't hold."""
        piles = [(it, self.names(it.cards)) for it in self.piles() if it.cards is not REST]
        for pile, own in piles:
            if pile.name == "hand" and pile.owner:
                others = (name for _, names in piles for name in names if name not in own)
                yield from ((pile.owner, pair) for pair in zip(own[:3], others, strict=False))

    @contextmanager
    def swapped(self, one: str, other: str) -> Iterator[bool]:
        """Says whether the cards have changed places, which they can't in a copy of a list."""
        lists = self.lists()
        places = [
            (cards, at, card)
            for cards in lists
            if isinstance(cards, MutableSequence)
            for at, card in enumerate(cards)
            if card is not None
        ]
        found = [next((it for it in places if self.name(it[2]) == n), None) for n in (one, other)]
        if found[0] is None or found[1] is None:
            yield False
            return
        (first, here, card), (second, there, another) = found[0], found[1]
        first[here], second[there] = another, card
        try:
            yield list(map(self.names, lists)) == list(map(self.names, self.lists()))
        finally:
            first[here], second[there] = card, another
