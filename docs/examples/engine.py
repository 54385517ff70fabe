# An engine for `tigergoat bot --engine "python3 engine.py"`: a capture if there is one, otherwise any move.
import json
import random
import sys

for line in sys.stdin:
    game = json.loads(line)
    moves = game["legal_moves"]
    captures = [move for move in moves if "x" in move]
    print(random.choice(captures or moves), flush=True)
