"""Prints the licences of the crates in the binary and its wasm, and of the C libraries that they build."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)([-._].*)?", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def main() -> None:
    packages = [f"--package={name}" for name in ("hunchless", "hunchless-wasm", "hunchless-wasm-names")]
    tree = cargo("tree", *packages, "--edges=normal,build", "--prefix=none", "--format={p}")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    holders: defaultdict[str, set[str]] = defaultdict(set)
    print("Hunchless is built with these crates.\n")
    for crate in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        if crate["source"] and (crate["name"], f"v{crate['version']}") in used:
            print(f"{crate['name']} {crate['version']}: {crate['license']}")
            for file in Path(crate["manifest_path"]).parent.rglob("*"):
                if NOTICE.fullmatch(file.name) and file.is_file() and file.suffix not in (".rs", ".pm"):
                    holders[file.read_text(errors="replace").strip()].add(crate["name"])
    for text, names in sorted(holders.items(), key=lambda item: (sorted(item[1]), item[0])):
        print(f"\n{'=' * 80}\nFrom {', '.join(sorted(names))}:\n\n{text}")


if __name__ == "__main__":
    main()
