#!/usr/bin/env python3
"""Follows docs/tutorial.md word for word in an empty folder: saves each file that it names, and runs each command."""
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

STEP = re.compile(r"(?:as `(?P<name>[\w.]+)`:\n\n)?```(?P<language>\w+)\n(?P<text>.*?)^```", re.M | re.S)

# With nobody at the keys, the first game runs until it is told to quit, and the second until the goblin arrives.
PLAY = "if grep -q goblin game.c; then timeout 60 ./game; else timeout --preserve-status 2 ./game; fi"


def main(home: Path) -> int:
    folder = home / "game"
    folder.mkdir(parents=True)
    script = ["set -e"]
    for step in STEP.finditer(Path("docs/tutorial.md").read_text(encoding="utf-8")):
        if step["name"]:
            script.append(f"printf %s {shlex.quote(step['text'])} > {step['name']}")
        elif step["language"] == "sh":
            script.append(re.sub(r"^\./game$", PLAY, step["text"], flags=re.M))
            # Only the first commands are for the checkout.
            script.append(f"cd {shlex.quote(str(folder))}")
    environment = {**os.environ, "HOME": str(home), "SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(["bash", "-c", "\n".join(script)], env=environment, capture_output=True, text=True, check=False)
    if done.returncode or not done.stdout.endswith("Caught!\n"):
        print(done.stdout[-2000:], done.stderr[-2000:], "The tutorial does not end with the player caught.", sep="\n")
        return 1
    print("The tutorial works word for word.")
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
