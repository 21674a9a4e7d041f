#!/usr/bin/env python3
"""A bot for any Fathom game: fathom arena sea-duel 'exec:python3 examples/bot.py' random"""

import json
import random
import sys
from typing import Any


def aim(view: dict[str, Any]) -> str:
    """In Sea Duel, the shot towards where the enemy lies now."""
    own, enemy = ("ship", "sub") if view["vessel"] == "ship" else ("sub", "ship")
    here, there = view["fleet"][own], view["fleet"][enemy]
    across, down = there["x"] - here["x"], there["y"] - here["y"]
    if abs(across) > abs(down):
        return "fire-e" if across > 0 else "fire-w"
    return "fire-s" if down > 0 else "fire-n"


def choose(question: dict[str, Any]) -> str:
    """One shot a turn in Sea Duel, and anything legal elsewhere."""
    legal: list[str] = question["legal"]
    if question["cartridge"] == "sea-duel":
        shot = aim(question["view"])
        return f"{shot} go go" if shot in legal else "go go"
    return random.Random(question["dice"]).choice(legal)


for line in sys.stdin:
    message = json.loads(line)
    # With --tell-result, the last line is the result, which needs no answer.
    if "result" not in message:
        print(choose(message), flush=True)
