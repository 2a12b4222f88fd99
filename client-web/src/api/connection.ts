// Gets every command its one final answer, across lost sockets and "try again" refusals.
import { signal } from "@preact/signals";
import type { Command, CommandId, Message, Refusal, Request } from "../generated/wire";
import { capOf } from "./errors";
import { newCommandId } from "./ids";
import { ReconnectingSocket, type SocketFactory } from "./socket";

export const PING_TIMEOUT_MS = 8_000;
/** A ping queues behind a `start`, and a large, hard board takes a while to make. */
export const START_TIMEOUT_MS = 45_000;
export const MAX_UNAVAILABLE = 8;
/** A longer wait to get into a game is for the player to decide on. A cap may last an hour. */
export const LONGEST_PAUSE_MS = 5_000;
const DEFAULT_RETRY_MS = 1_000;

export type Reply = Extract<Message, { type: "ok" | "refused" }>;

export interface Subscriber {
  /** The command that subscribes. Asked for again on each new socket. */
  subscribeCommand(): Command;
  onReply(reply: Reply): void;
  /** Told of each refusal after which the command is sent again. */
  onRetry?(refusal: Refusal): void;
  onMessage(message: Message): void;
}

interface InFlight {
  request: Request;
  settle(reply: Reply): void;
  /** Set when the command subscribes. Such a command outlasts any number of `unavailable`. */
  subscriber?: Subscriber;
  /** Set when being told to slow down is an answer for the player, and not a reason to wait. */
  rateLimitIsFinal?: boolean;
  /** Set when the command is worthless on a later socket. Called instead of sending it again. */
  onExpire?: () => void;
  failures: number;
  retry?: ReturnType<typeof setTimeout>;
}

export class Connection {
  readonly socket: ReconnectingSocket;
  /** Whether the server has asked for some command to be sent again later. */
  readonly delayed = signal(false);
  private readonly inFlight = new Map<CommandId, InFlight>();
  private readonly subscribers = new Set<Subscriber>();

  /** `overhear` is told every message that answers no command, whichever screen is showing. */
  constructor(
    factory: SocketFactory,
    private readonly onAnyPush?: (message: Message) => void,
  ) {
    this.socket = new ReconnectingSocket(factory, {
      onOpen: () => this.onOpen(),
      onMessage: (message) => this.onMessage(message),
      pingTimeoutMs: () =>
        this.commands().some(({ request }) => request.type === "start") ? START_TIMEOUT_MS : PING_TIMEOUT_MS,
    });
  }

  /** Resolves with the final answer, which is `unavailable` or a cap only after many in a row, or if the wait is long. */
  send(command: Command, id = newCommandId()): Promise<Reply> {
    return new Promise((settle) => this.enqueue({ request: { ...command, id }, settle, failures: 0 }));
  }

  /** As `send`, except that `rate_limited` is final. */
  sendUnlessRateLimited(command: Command): Promise<Reply> {
    const request = { ...command, id: newCommandId() };
    return new Promise((settle) => this.enqueue({ request, settle, rateLimitIsFinal: true, failures: 0 }));
  }

  /** Sends at most once. Resolves with the first answer, or with nothing if the socket is lost. */
  sendOnce(command: Command): Promise<Reply | undefined> {
    if (this.socket.status.peek() !== "online") return Promise.resolve(undefined);
    const request = { ...command, id: newCommandId() };
    return new Promise((settle) =>
      this.enqueue({ request, settle, onExpire: () => settle(undefined), failures: 0 }),
    );
  }

  /** Subscribes now and on every later socket. Returns the function that stops it. */
  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    this.resubscribe(subscriber);
    return () => {
      this.subscribers.delete(subscriber);
      this.cancelSubscribeCommand(subscriber);
    };
  }

  /** Subscribes again, unless that is already under way. */
  resubscribe(subscriber: Subscriber) {
    if (this.commands().some((command) => command.subscriber === subscriber)) return;
    const request = { ...subscriber.subscribeCommand(), id: newCommandId() };
    this.enqueue({ request, subscriber, settle: (reply) => subscriber.onReply(reply), failures: 0 });
  }

  private commands() {
    return [...this.inFlight.values()];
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

  /** Subscriptions go first, so that the events of the commands sent again are not missed. */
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
      // A limit on the rate lifts by itself. A cap may not, so it wears out a command's patience too.
      command.failures = message.code === "unavailable" || capOf(message) ? command.failures + 1 : 0;
      if (command.subscriber || command.failures < MAX_UNAVAILABLE) {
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

function isRetryable({ request, rateLimitIsFinal, onExpire }: InFlight, refusal: Refusal): boolean {
  const { code, retry_after_ms = 0 } = refusal;
  const enters = request.type === "start" || request.type === "join" || request.type === "resume";
  if (enters && retry_after_ms > LONGEST_PAUSE_MS) return false;
  return !onExpire && (code === "unavailable" || (code === "rate_limited" && !rateLimitIsFinal));
}
