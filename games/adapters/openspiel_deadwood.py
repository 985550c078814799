"""Holds misdeal's deadwood in Gin Rummy against OpenSpiel's, on 100,000 hands.

    python3 games/adapters/openspiel_deadwood.py MISDEAL_BINARY

Each hand is the defender's against gin, so the knocker scores exactly its deadwood.
"""

import json
import random
import subprocess
import sys
from collections.abc import Iterator

import pyspiel

HANDS = 100_000
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
RULES = {"gin_bonus": 0, "target": 1000, "first_turn": "extra_card"}


def names(cards: list[int]) -> list[str]:
    return [UTILS.card_string(card).upper() for card in cards]


def hands(rng: random.Random) -> Iterator[list[int]]:
    """From the whole pack, or from a few ranks in a row, where sets and runs compete."""
    for _ in range(HANDS):
        width = rng.choice([3, 4, 5, 6, 8, 13, 13])
        lowest = rng.randrange(14 - width)
        yield rng.sample([it for it in range(52) if 0 <= it % 13 - lowest < width], 10)


def gin_beside(hand: list[int]) -> list[int]:
    """Ten other cards that are all in melds, and then one to discard."""
    free = set(range(52)) - set(hand)
    sets = sorted(([it for it in free if it % 13 == rank] for rank in range(13)), key=len)
    gin = sets[-1] + sets[-2][:3] + sets[-3][:3]
    return [*gin, min(free - set(gin))]


def requests(hand: list[int]) -> list[dict[str, object]]:
    cards = gin_beside(hand)
    gin, stock = names(cards), names(sorted(set(range(52)) - {*hand, *cards}))
    return [
        {"type": "new", "rules": RULES, "start": {}, "seed": 0},
        {"type": "deal", "cards": {"P1": names(hand), "P2": gin, "stock": stock}},
        {"type": "act", "seat": "P2", "action": f"knock {gin[-1]}"},
    ]


def main(misdeal: str) -> None:
    dealt = list(hands(random.Random(0)))
    asked = "".join(json.dumps(it) + "\n" for hand in dealt for it in requests(hand))
    command = [misdeal, "serve", "gin_rummy"]
    said = subprocess.run(command, input=asked, capture_output=True, text=True, check=True).stdout
    for hand, answer in zip(dealt, said.splitlines()[3::3], strict=True):
        if json.loads(answer)["scores"] != {"P1": 0, "P2": UTILS.min_deadwood(hand)}:
            sys.exit(f"{names(hand)}: OpenSpiel has {UTILS.min_deadwood(hand)}, misdeal {answer}")
    print(f"deadwood: the same in {len(dealt):,} hands")


if __name__ == "__main__":
    main(sys.argv[1])
