// Gets every command its one final answer, across lost sockets and "try again" refusals.
import { signal } from "@preact/signals";
import type { Command, CommandId, Message, Refusal, Request } from "../generated/wire";
import { capOf } from "./http";
import { newCommandId } from "./ids";
import { Line, type Dialler } from "./line";

export const PING_TIMEOUT_MS = 8_000;
/** A ping queues behind a `start`, and a large, hard board takes a while to make. */
export const START_TIMEOUT_MS = 45_000;
export const MAX_UNAVAILABLE = 8;
/** A longer wait to get into a game is for the player to decide on. A cap may last an hour. */
export const LONGEST_PAUSE_MS = 5_000;
const DEFAULT_RETRY_MS = 1_000;

export type Answer = Extract<Message, { type: "ok" | "refused" }>;

export interface Follower {
  /** The command that subscribes. Asked for again on each new socket. */
  ask(): Command;
  answered(answer: Answer): void;
  /** Told of each refusal after which the command is sent again. */
  putOff?(refusal: Refusal): void;
  received(message: Message): void;
}

interface Unanswered {
  request: Request;
  settle(answer: Answer): void;
  /** Set when the command subscribes. Such a command outlasts any number of `unavailable`. */
  follower?: Follower;
  /** Set when being told to slow down is an answer for the player, and not a reason to wait. */
  impatient?: boolean;
  /** Set when the command is worthless on a later socket. Called instead of sending it again. */
  lapse?: () => void;
  unavailable: number;
  retry?: ReturnType<typeof setTimeout>;
}

export class Connection {
  readonly line: Line;
  /** Whether the server has asked for some command to be sent again later. */
  readonly delayed = signal(false);
  private readonly unanswered = new Map<CommandId, Unanswered>();
  private readonly followers = new Set<Follower>();

  /** `overhear` is told every message that answers no command, whichever screen is showing. */
  constructor(
    dialler: Dialler,
    private readonly overhear?: (message: Message) => void,
  ) {
    this.line = new Line(dialler, {
      opened: () => this.opened(),
      received: (message) => this.received(message),
      patience: () =>
        this.waiting().some(({ request }) => request.type === "start") ? START_TIMEOUT_MS : PING_TIMEOUT_MS,
    });
  }

  /** Resolves with the final answer, which is `unavailable` or a cap only after many in a row, or if the wait is long. */
  send(command: Command, id = newCommandId()): Promise<Answer> {
    return new Promise((settle) => this.post({ request: { ...command, id }, settle, unavailable: 0 }));
  }

  /** As `send`, except that `rate_limited` is final. */
  sendImpatiently(command: Command): Promise<Answer> {
    const request = { ...command, id: newCommandId() };
    return new Promise((settle) => this.post({ request, settle, impatient: true, unavailable: 0 }));
  }

  /** Sends at most once. Resolves with the first answer, or with nothing if the socket is lost. */
  mention(command: Command): Promise<Answer | undefined> {
    if (this.line.status.peek() !== "online") return Promise.resolve(undefined);
    const request = { ...command, id: newCommandId() };
    return new Promise((settle) =>
      this.post({ request, settle, lapse: () => settle(undefined), unavailable: 0 }),
    );
  }

  /** Subscribes now and on every later socket. Returns the function that stops it. */
  follow(follower: Follower): () => void {
    this.followers.add(follower);
    this.refresh(follower);
    return () => {
      this.followers.delete(follower);
      this.withdraw(follower);
    };
  }

  /** Subscribes again, unless that is already under way. */
  refresh(follower: Follower) {
    if (this.waiting().some((command) => command.follower === follower)) return;
    const request = { ...follower.ask(), id: newCommandId() };
    this.post({ request, follower, settle: (answer) => follower.answered(answer), unavailable: 0 });
  }

  private waiting() {
    return [...this.unanswered.values()];
  }

  private post(command: Unanswered) {
    this.unanswered.set(command.request.id, command);
    this.line.send(command.request);
  }

  private withdraw(follower: Follower) {
    for (const command of this.waiting()) if (command.follower === follower) this.forget(command);
  }

  private forget(command: Unanswered) {
    clearTimeout(command.retry);
    this.unanswered.delete(command.request.id);
    this.noteDelay();
  }

  private noteDelay() {
    this.delayed.value = this.waiting().some((command) => command.retry !== undefined);
  }

  /** Subscriptions go first, so that the events of the commands sent again are not missed. */
  private opened() {
    for (const command of this.waiting()) {
      if (!command.lapse) continue;
      this.forget(command);
      command.lapse();
    }
    const again = this.waiting().filter((command) => !command.follower);
    for (const follower of this.followers) {
      this.withdraw(follower);
      this.refresh(follower);
    }
    for (const command of again) {
      clearTimeout(command.retry);
      this.line.send(command.request);
    }
  }

  private received(message: Message) {
    if (message.type !== "ok" && message.type !== "refused") {
      this.overhear?.(message);
      for (const follower of this.followers) follower.received(message);
      return;
    }
    const command = message.id === null ? undefined : this.unanswered.get(message.id);
    if (!command) return;
    if (message.type === "refused" && isWorthRepeating(command, message)) {
      // A limit on the rate lifts by itself. A cap may not, so it wears out a command's patience too.
      command.unavailable = message.code === "unavailable" || capOf(message) ? command.unavailable + 1 : 0;
      if (command.follower || command.unavailable < MAX_UNAVAILABLE) {
        clearTimeout(command.retry);
        const pause = message.retry_after_ms ?? DEFAULT_RETRY_MS;
        command.retry = setTimeout(() => this.line.send(command.request), pause);
        this.noteDelay();
        command.follower?.putOff?.(message);
        return;
      }
    }
    this.forget(command);
    command.settle(message);
  }
}

function isWorthRepeating({ request, impatient, lapse }: Unanswered, refusal: Refusal): boolean {
  const { code, retry_after_ms = 0 } = refusal;
  const enters = request.type === "start" || request.type === "join" || request.type === "resume";
  if (enters && retry_after_ms > LONGEST_PAUSE_MS) return false;
  return !lapse && (code === "unavailable" || (code === "rate_limited" && !impatient));
}
