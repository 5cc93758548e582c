"""Stands in for the game, to send frames that it would not. Each tells what it was sent."""

import json
import sys
from pathlib import Path

frame = json.loads(Path(sys.argv[1]).read_text())


def answer(line):
    # More than any pipe holds.
    sys.stderr.write("A remark.\n" * 20_000)
    print(json.dumps({**frame, "heard": line.strip()}), flush=True)


answer("")
for line in sys.stdin:
    answer(line)
