// Every game's screens and rules of display in a room.
// It is apart from registry.ts so that only a room downloads it.
import type { Game } from "../generated/wire";
import type { RoomGame } from "../multiplayer/room-game";
import { DEDUCTION_ROOM } from "./deduction/room-definition";
import { MYSTERY_ROOM } from "./mystery/room-definition";

export const ROOM_GAMES: Record<Game, RoomGame> = { deduction: DEDUCTION_ROOM, mystery: MYSTERY_ROOM };
