"""Finishes one board of Hunchless, knowing only what protocol.md and puzzles.md say.

pip install websockets
python3 bot.py 127.0.0.1:8080
"""

import itertools
import json
import sys
import time
import urllib.request
import uuid
from collections.abc import Callable
from typing import Any

from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]
World = tuple[int, ...]  # The state of each cell.

WIDTH, HEIGHT = 4, 4  # Small enough to try every world.
OPS: dict[str, Callable[[int, int], bool]] = {
    "eq": lambda total, n: total == n,
    "ge": lambda total, n: total >= n,
    "le": lambda total, n: total <= n,
    "gt": lambda total, n: total > n,
    "odd": lambda total, _: total % 2 == 1,
    "even": lambda total, _: total % 2 == 0,
}


def joined(cells: set[int]) -> bool:
    frontier = [cells.pop()] if cells else []
    for one in frontier:
        beside = {
            other
            for other in cells
            if abs(one // WIDTH - other // WIDTH) + abs(one % WIDTH - other % WIDTH) == 1
        }
        cells -= beside
        frontier += beside
    return not cells


def holds(rule: Json, world: World) -> bool:
    def matching(cells: str, state: str) -> set[int]:
        return {cell for cell in rule[cells] if world[cell] == rule[state]}

    match rule["kind"]:
        case "count":
            return OPS[rule["op"]](len(matching("cells", "state")), rule.get("n", 0))
        case "compare":
            return OPS[rule["op"]](len(matching("a", "a_state")), len(matching("b", "b_state")))
        case "among":
            return OPS[rule["op"]](sum(holds(part, world) for part in rule["of"]), rule.get("n", 0))
        case "connected":
            return joined(matching("cells", "state"))
    raise ValueError(f"unknown constraint: {rule}")


def command(socket: ClientConnection, **fields: object) -> list[Json]:
    """Sends a command until its answer is final, and returns the messages that came before that."""
    request: Json = {"id": str(uuid.uuid4()), **fields}
    messages: list[Json] = []
    socket.send(json.dumps(request))
    while (message := json.loads(socket.recv(timeout=30)))["type"] != "ok":
        if message["type"] != "refused":
            messages.append(message)
        elif "retry_after_ms" in message:
            time.sleep(message["retry_after_ms"] / 1000)
            socket.send(json.dumps(request))
        else:
            sys.exit(f"refused: {message['message']}")
    return messages


def play(socket: ClientConnection) -> Json:
    """Keeps every world that fits what is showing, and taps a cell on which they all agree."""
    worlds = list(itertools.product((0, 1), repeat=WIDTH * HEIGHT))
    hidden = set(range(WIDTH * HEIGHT))
    messages = command(socket, type="start", mode="free", size=f"{WIDTH}x{HEIGHT}", level=4)
    snapshot = next(message for message in messages if message["type"] == "play")
    squares, clues = snapshot["revealed"], snapshot["opening"]
    while True:
        for square in squares:
            hidden.remove(square["cell"])
            worlds = [world for world in worlds if world[square["cell"]] == square["state"]]
        for clue in filter(None, clues + [square["clue"] for square in squares]):
            worlds = [world for world in worlds if all(holds(rule, world) for rule in clue["constraints"])]
        cell = next(cell for cell in hidden if len({world[cell] for world in worlds}) == 1)
        messages = command(socket, type="tap", play=snapshot["play"], cell=cell, state=worlds[0][cell])
        squares, clues = [message for message in messages if message["type"] == "revealed"], []
        for message in messages:
            if message["type"] == "finished":
                return message


def main(server: str) -> None:
    guest = urllib.request.Request(f"http://{server}/api/auth/guest", data=b'{"name": "Bot"}')
    guest.add_header("Content-Type", "application/json")
    with urllib.request.urlopen(guest) as reply:
        token = json.load(reply)["token"]
    with connect(f"ws://{server}/api/ws", additional_headers={"Authorization": f"Bearer {token}"}) as socket:
        print(json.dumps(play(socket)))


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:8080")
