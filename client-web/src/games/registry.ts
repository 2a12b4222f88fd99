// Every game, by its name on the wire. The compiler refuses a game that is missing here.
import type { Game } from "../generated/wire";
import type { GameDefinition } from "../play/game-definition";
import { DEDUCTION } from "./deduction/definition";
import { MYSTERY } from "./mystery/definition";

export const GAMES: Record<Game, GameDefinition> = { deduction: DEDUCTION, mystery: MYSTERY };
