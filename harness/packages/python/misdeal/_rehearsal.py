"""What a `Loop`'s greeting says that only playing can show."""

from collections import Counter
from contextlib import closing, suppress
from typing import NamedTuple

from ._cards import usual_pack
from ._dealing import dealt_piles
from ._looped import PHASES, LoopedMatch
from ._types import AdapterError, Json, Own, Setup, has


class Rehearsal(NamedTuple):
    pack: list[str]
    can_swap: bool


def rehearse(kind: Own, seed: int) -> Rehearsal | None:
    """Plays as far as the first choice, unless that fails: then a real match will say why."""
    options = kind.greeting.get("options", {}).items()
    setup = Setup({name: values[0] for name, values in options if values != "any"}, {}, seed)
    with suppress(Exception), closing(LoopedMatch(kind, setup, None)) as match:
        due, cards = match.play_from_the_start().deal_due, match.cards
        lists = [due.deck] if due else cards.lists() if has(kind, "piles") else []
        pack = sorted(name for pile in lists for name in cards.names(pile))
        dealt = [name for pile in dealt_piles(cards).values() for name in cards.names(pile)]
        if len(set(dealt)) < 2:
            return Rehearsal(pack, can_swap=False)
        with cards.swapped(min(dealt), max(dealt)) as has_moved:
            return Rehearsal(pack, has_moved)
    return None


def rehearsed(kind: Own, greeting: Json) -> Json:
    found: Json = {"phases": PHASES, "misdeal_base": "Loop"}
    first = rehearse(kind, 0)
    if first and first.pack and "pack" not in greeting:
        is_whole = kind.shuffles or (rehearse(kind, 1) or first).pack == first.pack
        found["pack"] = first.pack if is_whole else usual_pack(greeting["game"])
        if not Counter(first.pack) <= Counter(found["pack"]):
            raise AdapterError(
                "`piles` holds other cards after one deal than after another, so misdeal can't "
                "tell what the whole pack is. List every card in the greeting's `pack`, or have "
                "`piles` show the cards that it leaves out, such as the undealt ones"
            )
    if first and not first.can_swap and not has(kind, "swap"):
        greeting = greeting | {"supports": [it for it in greeting["supports"] if it != "swap"]}
    return found | greeting
