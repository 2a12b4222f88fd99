// A co-op room. It speaks in messages, since Schema state would wait for the next patch.
import { randomBytes } from "node:crypto";

import { type Client, Room } from "@colyseus/core";

import type { Board } from "./boards.ts";
import { ChatLimit, isLine } from "./chat.ts";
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
  rate_limited: "That is too much chat at once.",
  unavailable: "The solver ran out of budget.",
};

interface Player {
  seat: number;
  chatLimit: ChatLimit;
  /** By id: what their commands that wrote something were told, since the round began. */
  answers: Map<string, Answer>;
}

type Member = Client<{ userData: Player }>;
type Command = Partial<Record<"id" | "play" | "cell" | "state" | "text", unknown>>;
type Answer = [type: "ok" | "revealed" | "refused", message: object];

interface Round {
  play: string;
  seq: number;
  board: Board;
  position: Position;
  revealed: Set<number>;
  startedAt: number;
  mistakes: number;
}

function isId(id: unknown): id is string {
  return typeof id === "string" && id.length > 0 && id.length <= MAX_ID_LENGTH;
}

function refusal(id: unknown, code: keyof typeof REFUSALS): Answer {
  return ["refused", { id: isId(id) ? id : null, code, message: REFUSALS[code] }];
}

function playerOf(client: Member): Player {
  return client.userData as Player;
}

/** Rooms change their state at once, and say nothing until the store has caught up with it. */
export function coopRoom(deal: () => Board, Solver: Solver, store: Store) {
  return class Coop extends Room<{ client: Member }> {
    override patchRate = LONGEST_TIMER_MS;
    private joined = 0;
    private lines = 0;
    private round: Round | undefined;

    override messages = {
      start: (client: Member, command?: Command | null) =>
        this.answer(client, this.start(client, command ?? {})),
      tap: (client: Member, command?: Command | null) => this.answer(client, this.tap(client, command ?? {})),
      say: (client: Member, command?: Command | null) => this.answer(client, this.say(client, command ?? {})),
    };

    override onCreate({ seats }: { seats?: unknown }) {
      if (typeof seats !== "number" || !Number.isInteger(seats) || seats < 1) {
        throw new Error("Give `seats` as a whole number, 1 or more.");
      }
      this.maxClients = seats;
    }

    override onJoin(client: Member) {
      client.userData = { seat: this.joined++, chatLimit: new ChatLimit(), answers: new Map() };
    }

    override onDispose() {
      this.round?.position.free();
    }

    private start(client: Member, { id }: Command): Answer {
      if (!isId(id)) return refusal(id, "bad_request");
      const { seat, answers } = playerOf(client);
      if (seat !== HOST_SEAT) return refusal(id, "forbidden");
      const earlier = answers.get(id);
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
        startedAt: Date.now(),
        mistakes: 0,
      };
      for (const member of this.clients) playerOf(member).answers.clear();
      answers.set(id, ok);
      store.addPlay(play, this.roomId, id, board.json);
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
      const { seat, answers } = playerOf(client);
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
        round.mistakes++;
        const refused = refusal(id, "not_forced");
        answers.set(id, refused);
        store.afterCommit(() => this.broadcast("mistake", { play, seq, seat, cell }));
        return refused;
      }

      round.revealed.add(cell);
      round.position.reveal(square.solverJson);
      const revealed = { play, seq, cell, state, clue: square.clue, seat, id };
      answers.set(id, ["revealed", revealed]);
      store.afterCommit(() => this.broadcast("revealed", revealed));

      if (round.revealed.size === round.board.squares.length) this.finish(round);
      return null;
    }

    private finish(round: Round) {
      const { play, mistakes } = round;
      const finished = { play, seq: ++round.seq, elapsed_ms: Date.now() - round.startedAt, mistakes };
      store.addEvent(play, finished.seq, { type: "finished" }, null, null);
      store.addResult(play, finished.elapsed_ms, mistakes);
      store.afterCommit(() => this.broadcast("finished", finished));
    }

    /** Null when the broadcast is the answer, as for a tap. */
    private say(client: Member, { id, text }: Command): Answer | null {
      if (!isId(id) || !isLine(text)) return refusal(id, "bad_request");
      const { seat, chatLimit, answers } = playerOf(client);
      const earlier = answers.get(id);
      if (earlier) return earlier;
      if (!chatLimit.allows(Date.now())) return refusal(id, "rate_limited");

      const said = { room_seq: ++this.lines, seat, text, id };
      answers.set(id, ["ok", { id }]);
      store.addLine(this.roomId, said.room_seq, seat, text);
      store.afterCommit(() => this.broadcast("said", said));
      return null;
    }

    private answer(client: Member, answer: Answer | null) {
      if (answer) store.afterCommit(() => client.send(...answer));
    }
  };
}
