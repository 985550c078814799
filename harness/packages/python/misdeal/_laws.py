"""An adapter's own laws: functions of the state before a step and after it."""

import copy
import traceback
from pathlib import Path


class Laws:
    """Holds one match to its adapter's `laws`."""

    def __init__(self, kind: type) -> None:
        self.laws = getattr(kind, "laws", ())
        self.state: object = None

    def begin(self, adapter: object) -> None:
        """Takes the match as it stands, which no step has led to."""
        if self.laws:
            snapshot = getattr(adapter, "snapshot", None)
            self.state = snapshot() if callable(snapshot) else copy.deepcopy(adapter)

    def judge_step(self, adapter: object) -> dict[str, str] | None:
        """Gives the first law that the last step broke, as the protocol has it."""
        before = self.state
        self.begin(adapter)
        for law in self.laws:
            name, meaning = law.__name__.strip("<>_").replace("_", "-"), (law.__doc__ or "").strip()
            try:
                if law(before, self.state) is False:
                    return {"law": name, "expected": meaning or "True", "found": "False"}
            except AssertionError as error:
                frame = traceback.extract_tb(error.__traceback__)[1]
                place = f"{Path(frame.filename).name}:{frame.lineno}"
                expected = meaning or f"`{frame.line}` to hold"
                found = str(error) or f"that it fails, at {place}"
                return {"law": name, "kind": place, "expected": expected, "found": found}
        return None
