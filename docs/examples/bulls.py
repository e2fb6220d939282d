# Guesses any secret that fits every clue so far. Try it:
#   duelhall spar bulls "exec:python3 bulls.py" easy
import itertools
import json
import random
import sys
from collections import Counter


def all_codes(options):
    digits = "0123456789"[: options["symbols"]]
    if options["repeats"]:
        codes = itertools.product(digits, repeat=options["length"])
    else:
        codes = itertools.permutations(digits, options["length"])
    return ["".join(code) for code in codes if options["leadingZero"] or code[0] != "0"]


def fits(code, clue):
    a = sum(mine == theirs for mine, theirs in zip(code, clue["guess"]))
    return a == clue["a"] and sum((Counter(code) & Counter(clue["guess"])).values()) == a + clue["b"]


# One process plays one game, so what it has worked out stays true.
codes = None
for line in sys.stdin.buffer:
    view = json.loads(line)
    clues = view["state"]["guesses"][view["you"]]
    codes = [code for code in codes or all_codes(view["options"]) if all(fits(code, clue) for clue in clues)]
    kind = "secret" if view["turn"] == 0 else "guess"
    print(json.dumps({"type": kind, "code": random.choice(codes)}), flush=True)
