// A co-op room. It speaks in messages, since Schema state would wait for the next patch.
import { randomBytes } from "node:crypto";

import { type Client, Room } from "@colyseus/core";

import type { Board } from "./boards.ts";
import type { Position, Solver } from "./solver.ts";
import type { Store } from "./store.ts";

const HOST_SEAT = 0;
const MAX_ID_LENGTH = 64;
/** A patch rate of null or 0 makes Colyseus tick each room's clock 60 times a second instead. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const REFUSALS = {
  already_revealed: "That square is already revealed.",
  bad_request: "A field is missing or out of range.",
  forbidden: "Only the host starts a round.",
  not_forced: "The clues do not force that.",
  not_found: "That play is not this room's round.",
  unavailable: "The solver ran out of budget.",
};

type Member = Client<{ userData: { seat: number } }>;
type Command = Partial<Record<"id" | "play" | "cell" | "state", unknown>>;
type Answer = [type: "ok" | "revealed" | "refused", message: object];

interface Round {
  play: string;
  seq: number;
  board: Board;
  position: Position;
  revealed: Set<number>;
  /** For each seat, by id: what the commands that wrote something were told. */
  answers: Map<string, Answer>[];
}

function isId(id: unknown): id is string {
  return typeof id === "string" && id.length > 0 && id.length <= MAX_ID_LENGTH;
}

function refusal(id: unknown, code: keyof typeof REFUSALS): Answer {
  return ["refused", { id: isId(id) ? id : null, code, message: REFUSALS[code] }];
}

function seatOf(client: Member): number {
  return (client.userData as { seat: number }).seat;
}

/** Rooms change their state at once, and say nothing until the store has caught up with it. */
export function coopRoom(deal: () => Board, Solver: Solver, store: Store) {
  return class Coop extends Room<{ client: Member }> {
    override patchRate = LONGEST_TIMER_MS;
    private joined = 0;
    private round: Round | undefined;

    override messages = {
      start: (client: Member, command?: Command | null) =>
        this.answer(client, this.start(client, command ?? {})),
      tap: (client: Member, command?: Command | null) => this.answer(client, this.tap(client, command ?? {})),
    };

    override onCreate({ seats }: { seats?: unknown }) {
      if (typeof seats !== "number" || !Number.isInteger(seats) || seats < 1) {
        throw new Error("Give `seats` as a whole number, 1 or more.");
      }
      this.maxClients = seats;
    }

    override onJoin(client: Member) {
      client.userData = { seat: this.joined++ };
    }

    override onDispose() {
      this.round?.position.free();
    }

    private start(client: Member, { id }: Command): Answer {
      if (!isId(id)) return refusal(id, "bad_request");
      if (seatOf(client) !== HOST_SEAT) return refusal(id, "forbidden");
      const earlier = this.round?.answers.at(HOST_SEAT)?.get(id);
      if (earlier) return earlier;

      const board = deal();
      const play = randomBytes(8).toString("hex");
      const ok: Answer = ["ok", { id }];
      this.round?.position.free();
      this.round = {
        play,
        seq: 0,
        board,
        position: new Solver(board.solverJson),
        revealed: new Set(board.snapshot.revealed.map((square) => square.cell)),
        answers: [new Map([[id, ok]])],
      };
      store.addBoard(play, board.json);
      store.afterCommit(() => this.broadcast("play", { ...board.snapshot, play }));
      return ok;
    }

    /** Null when the broadcast is the answer: it carries the tap's id, which saves a write. */
    private tap(client: Member, { id, play, cell, state }: Command): Answer | null {
      if (!isId(id) || typeof play !== "string" || typeof cell !== "number" || (state !== 0 && state !== 1)) {
        return refusal(id, "bad_request");
      }
      const { round } = this;
      if (round?.play !== play) return refusal(id, "not_found");
      const seat = seatOf(client);
      const answers = (round.answers[seat] ??= new Map<string, Answer>());
      const earlier = answers.get(id);
      if (earlier) return earlier;
      const square = round.board.squares[cell];
      if (!square) return refusal(id, "bad_request");
      if (round.revealed.has(cell)) return refusal(id, "already_revealed");
      const forced = round.position.forces(cell, state);
      if (forced === undefined) return refusal(id, "unavailable");

      const seq = ++round.seq;
      store.addEvent(play, seq, { type: forced ? "revealed" : "mistake", seat, cell }, seat, id);
      if (!forced) {
        const refused = refusal(id, "not_forced");
        answers.set(id, refused);
        store.afterCommit(() => this.broadcast("mistake", { play, seq, seat }));
        return refused;
      }

      round.revealed.add(cell);
      round.position.reveal(square.solverJson);
      const revealed = { play, seq, cell, state, clue: square.clue, seat, id };
      answers.set(id, ["revealed", revealed]);
      store.afterCommit(() => this.broadcast("revealed", revealed));

      if (round.revealed.size === round.board.squares.length) {
        const finished = { play, seq: ++round.seq };
        store.addEvent(play, finished.seq, { type: "finished" }, null, null);
        store.afterCommit(() => this.broadcast("finished", finished));
      }
      return null;
    }

    private answer(client: Member, answer: Answer | null) {
      if (answer) store.afterCommit(() => client.send(...answer));
    }
  };
}
