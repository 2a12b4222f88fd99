// Request and reply over the websocket: retries, resends after a reconnect, and subscriptions.
import { signal } from "@preact/signals";
import type { Command, CommandId, Message, Refusal, Request } from "../generated/wire";
import { capOf } from "./errors";
import { newCommandId } from "./ids";
import { ReconnectingSocket, type SocketFactory } from "./socket";

export const PING_TIMEOUT_MS = 8_000;
/**
 * The ping timeout while a `start` is in flight.
 * The ping queues behind it, and a large, hard board is slow to generate.
 */
export const START_TIMEOUT_MS = 45_000;
export const MAX_UNAVAILABLE = 8;
/**
 * A `start`, `join` or `resume` that must wait longer than this fails instead, since a cap may last an hour.
 */
export const LONGEST_PAUSE_MS = 5_000;
const DEFAULT_RETRY_MS = 1_000;

export type Reply = Extract<Message, { type: "ok" | "refused" }>;

/** A screen's interest in a play or a room, which outlasts any one socket. */
export interface Subscriber {
  /**
   * The command that subscribes. It is called again for each new socket, so it can resume from what is known.
   */
  subscribeCommand(): Command;
  /** The room that it follows, if any. The server is told when the screen stops following it. */
  followedRoom?(): string;
  /** Whether its play has ended, or was never entered, so that nobody waits for the server on its account. */
  isOver?(): boolean;
  /** Called with the final reply to each subscribe command. */
  onReply(reply: Reply): void;
  /** Called for each refusal of the subscribe command that will be retried. */
  onRetry?(refusal: Refusal): void;
  /** Called with every push on the socket, whatever it is about. */
  onMessage(message: Message): void;
}

/** A command that has no final reply yet. */
interface InFlight {
  request: Request;
  settle(reply: Reply): void;
  /** Set for a subscribe command. */
  subscriber?: Subscriber;
  /** Set if `rate_limited` settles the command instead of being retried. */
  rateLimitIsFinal?: boolean;
  /** Set for an at-most-once command. Called on a new socket, in place of a resend. */
  onExpire?: () => void;
  /** Refusals in a row for `unavailable` or for a cap. */
  failures: number;
  retry?: ReturnType<typeof setTimeout>;
}

/**
 * Matches each command with its reply, and hides lost sockets and temporary refusals from the caller.
 *
 * A page has one connection, which `connect()` in client.ts returns. It lasts as long as the document, across
 * navigation. The server sends two kinds of message: a reply (`ok` or `refused`), which carries its command's id,
 * and a push, which is everything else.
 *
 * ## Commands
 *
 * No method rejects. A refusal is an ordinary reply, which `throwIfRefused` can turn into an error.
 *
 * | Method                  | After a reconnect  | On `rate_limited` | On `unavailable` | For             |
 * |-------------------------|--------------------|-------------------|------------------|-----------------|
 * | `send`                  | resent             | retried           | retried          | taps, orders    |
 * | `sendUnlessRateLimited` | resent             | final             | retried          | chat            |
 * | `sendOnce`              | resolves undefined | final             | final            | focus, pointing |
 *
 * A resend or a retry keeps the command's id, which is its idempotency key, so a move counts once. A retry
 * waits for the refusal's `retry_after_ms`. A plain rate limit is retried without end, and so are moves and
 * subscriptions, unless the solver has spent its budget on the move. For anything else, `MAX_UNAVAILABLE` refusals in
 * a row for `unavailable` or for a cap make the last one final, and its button reports that. Commands are held in
 * memory only. `PendingCommands` stores the moves that must survive a reload.
 *
 * ## Subscriptions
 *
 * The server forgets a socket's subscriptions when it closes. So a screen does not send `resume` or `join` itself:
 * it passes a `Subscriber` to `subscribe`, usually through `useSubscription`, and is asked for a fresh command on
 * each new socket. Unsubscribing from a room sends `unfollow`, so that the others do not wait for a player who is on
 * another page. Every subscriber gets every push, and must ignore those of other plays and rooms.
 *
 * ## On each new socket
 *
 * 1. At-most-once commands that are still in flight resolve with undefined.
 * 2. Each subscriber's command is sent, under a new id.
 * 3. All other commands in flight are resent, in their original order.
 *
 * @example
 * const unsubscribe = connection.subscribe(new SoloDeduction(connection, { mode: "daily" }));
 * const reply = await connection.send({ type: "tap", play, cell: 3, state: 1 });
 */
export class Connection {
  readonly socket: ReconnectingSocket;
  /** Whether a command is waiting to be retried. The banner then says that the server is busy. */
  readonly delayed = signal(false);
  private readonly inFlight = new Map<CommandId, InFlight>();
  private readonly subscribers = new Set<Subscriber>();

  /**
   * `onAnyPush` gets every message that is not a reply, before the subscribers do, whichever page is showing.
   */
  constructor(
    factory: SocketFactory,
    private readonly onAnyPush?: (message: Message) => void,
  ) {
    this.socket = new ReconnectingSocket(factory, {
      onOpen: () => this.onOpen(),
      onMessage: (message) => this.onMessage(message),
      pingTimeoutMs: () => (this.isStarting() ? START_TIMEOUT_MS : PING_TIMEOUT_MS),
      isPlaying: () =>
        this.isStarting() || [...this.subscribers].some((subscriber) => !subscriber.isOver?.()),
    });
  }

  /**
   * Sends at least once, and resolves with the final reply.
   * Pass `id` to repeat a command from an earlier page load.
   */
  send(command: Command, id = newCommandId()): Promise<Reply> {
    return new Promise((settle) => this.enqueue({ request: { ...command, id }, settle, failures: 0 }));
  }

  /** As `send`, except that `rate_limited` is final. */
  sendUnlessRateLimited(command: Command, id = newCommandId()): Promise<Reply> {
    const request = { ...command, id };
    return new Promise((settle) => this.enqueue({ request, settle, rateLimitIsFinal: true, failures: 0 }));
  }

  /**
   * Sends at most once. Resolves with the first reply,
   * or with undefined if the socket is down or was replaced.
   */
  sendOnce(command: Command): Promise<Reply | undefined> {
    if (this.socket.status.peek() !== "online") return Promise.resolve(undefined);
    const request = { ...command, id: newCommandId() };
    return new Promise((settle) =>
      this.enqueue({ request, settle, onExpire: () => settle(undefined), failures: 0 }),
    );
  }

  /** Subscribes now and on every later socket. Returns the function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void {
    // An `unfollow` that is still being retried would undo this subscription.
    const undoes = ({ request }: InFlight) =>
      request.type === "unfollow" && request.room === subscriber.followedRoom?.();
    for (const command of this.commands().filter(undoes)) this.remove(command);
    this.subscribers.add(subscriber);
    this.resubscribe(subscriber);
    return () => {
      this.subscribers.delete(subscriber);
      this.cancelSubscribeCommand(subscriber);
      const room = subscriber.followedRoom?.();
      const isStillFollowed = [...this.subscribers].some((other) => other.followedRoom?.() === room);
      if (room !== undefined && !isStillFollowed) void this.send({ type: "unfollow", room });
    };
  }

  /** Sends the subscribe command again, as after a gap in the events, unless it is already in flight. */
  resubscribe(subscriber: Subscriber) {
    if (!this.subscribers.has(subscriber)) return;
    if (this.commands().some((command) => command.subscriber === subscriber)) return;
    const request = { ...subscriber.subscribeCommand(), id: newCommandId() };
    this.enqueue({ request, subscriber, settle: (reply) => subscriber.onReply(reply), failures: 0 });
  }

  private commands() {
    return [...this.inFlight.values()];
  }

  private isStarting() {
    return this.commands().some(({ request }) => request.type === "start");
  }

  private enqueue(command: InFlight) {
    this.inFlight.set(command.request.id, command);
    this.socket.send(command.request);
  }

  private cancelSubscribeCommand(subscriber: Subscriber) {
    for (const command of this.commands()) if (command.subscriber === subscriber) this.remove(command);
  }

  private remove(command: InFlight) {
    clearTimeout(command.retry);
    this.inFlight.delete(command.request.id);
    this.updateDelayed();
  }

  private updateDelayed() {
    this.delayed.value = this.commands().some((command) => command.retry !== undefined);
  }

  /**
   * Restores the state on a new socket.
   * Subscriptions go first, so that the resent commands' events are not missed.
   */
  private onOpen() {
    for (const command of this.commands()) {
      if (!command.onExpire) continue;
      this.remove(command);
      command.onExpire();
    }
    const again = this.commands().filter((command) => !command.subscriber);
    for (const subscriber of this.subscribers) {
      this.cancelSubscribeCommand(subscriber);
      this.resubscribe(subscriber);
    }
    for (const command of again) {
      clearTimeout(command.retry);
      this.socket.send(command.request);
    }
  }

  private onMessage(message: Message) {
    if (message.type !== "ok" && message.type !== "refused") {
      this.onAnyPush?.(message);
      for (const subscriber of this.subscribers) subscriber.onMessage(message);
      return;
    }
    const command = message.id === null ? undefined : this.inFlight.get(message.id);
    if (!command) return;
    if (message.type === "refused" && isRetryable(command, message)) {
      // A rate limit always lifts, so it resets the count. A cap may not, so it counts as `unavailable` does.
      command.failures = message.code === "unavailable" || capOf(message) ? command.failures + 1 : 0;
      if (command.subscriber || isMove(command.request) || command.failures < MAX_UNAVAILABLE) {
        clearTimeout(command.retry);
        const pause = message.retry_after_ms ?? DEFAULT_RETRY_MS;
        command.retry = setTimeout(() => this.socket.send(command.request), pause);
        this.updateDelayed();
        command.subscriber?.onRetry?.(message);
        return;
      }
    }
    this.remove(command);
    command.settle(message);
  }
}

const isMove = ({ type }: Request) =>
  type === "tap" || type === "guess" || type === "hint" || type === "share";

function isRetryable({ request, rateLimitIsFinal, onExpire }: InFlight, refusal: Refusal): boolean {
  const { code, reason, retry_after_ms = 0 } = refusal;
  if (reason === "undecided") return false;
  const enters = request.type === "start" || request.type === "join" || request.type === "resume";
  if (enters && retry_after_ms > LONGEST_PAUSE_MS) return false;
  return !onExpire && (code === "unavailable" || (code === "rate_limited" && !rateLimitIsFinal));
}
