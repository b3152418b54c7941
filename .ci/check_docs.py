#!/usr/bin/env python3
"""Compiles each C block of the manual, links those that are programs, and follows each link to a file."""
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# A block may show a function that nothing calls.
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Wno-unused-function", "-Iinclude"]
BLOCK = re.compile(r"^( *)```c\n(.*?)^\1```", re.M | re.S)


def pkg_config(*arguments: str) -> list[str]:
    return subprocess.check_output(["pkg-config", *arguments], text=True).split()


def compile_block(page: Path, line: int, code: str, build: Path, scratch: Path) -> str:
    """The compiler's complaint, if it has one."""
    command = ["cc", *FLAGS, *pkg_config("--cflags", "sdl2"), "-o", str(scratch / f"{page.stem}-{line}")]
    if re.search(r"\bmain\(", code):
        libraries = [str(build / "src/maps/libeightway-maps.a"), str(build / "src/libeightway.a"), "-lm"]
        command += ["-xc", "-", "-xnone", *libraries, *pkg_config("--libs", "sdl2 jansson expat zlib libzstd")]
    else:
        command += ["-c", "-xc", "-"]
    done = subprocess.run(command, input=f'#line {line} "{page}"\n{code}', capture_output=True, text=True, check=False)
    return f"{page}:{line}: this block does not compile\n{done.stderr}" if done.returncode else ""


def broken_links(page: Path, text: str) -> list[str]:
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.S)
    targets = re.findall(r"\]\(([^)#\s]+)[^)]*\)", prose) + re.findall(r'<img [^>]*src="([^"]+)"', prose)
    return [f"{page}: there is no {target}" for target in targets
            if ":" not in target and not (page.parent / target).exists()]


def main(build: Path, scratch: Path) -> int:
    pages = {page: page.read_text(encoding="utf-8") for page in sorted([*Path().glob("*.md"), *Path("docs").rglob("*.md")])}
    # The reference is cut from the headers, which every build compiles, and follow_tutorial.py builds the tutorial.
    blocks = [(page, text.count("\n", 0, match.start(2)) + 1, match[2]) for page, text in pages.items()
              if page.name not in ("api.md", "tutorial.md") for match in BLOCK.finditer(text)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = [fault for fault in pool.map(lambda block: compile_block(*block, build, scratch), blocks) if fault]
    faults += [fault for page, text in pages.items() for fault in broken_links(page, text)]
    print(*faults, f"{len(blocks)} blocks of C in {len(pages)} pages; {len(faults)} faults", sep="\n")
    return 1 if faults or not blocks else 0


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
