// Keeps one websocket open: dials again with jittered backoff, and hangs up on one that has gone quiet.
import { signal } from "@preact/signals";
import type { Message, Request } from "../generated/wire";
import { newCommandId } from "./ids";

export const DIAL_TIMEOUT_MS = 10_000;
export const SILENCE_MS = 10_000;
export const FIRST_BACKOFF_MS = 400;
export const MAX_BACKOFF_MS = 6_000;
/** So many failed dials in a row are no longer a blip. */
export const STUCK_AFTER = 6;
/** The server's close codes. */
export const RESTARTING = 1012;
export const SESSION_ENDED = 4401;

export type Status = "connecting" | "online" | "reconnecting" | "signed_out";

export interface Dialler {
  dial(): WebSocket;
  /** A browser cannot see why an upgrade was refused, so the session is checked apart. */
  stillSignedIn(): Promise<boolean>;
}

interface Owner {
  opened(): void;
  received(message: Message): void;
  /** How long a ping may go unanswered. */
  patience(): number;
}

export class Line {
  readonly status = signal<Status>("connecting");
  /** A browser is not told that a socket was refused for a cap, so a long failure is the only sign. */
  readonly stuck = signal(false);
  private socket?: WebSocket;
  /** The one thing being waited for: the next dial, the opening, a silence, or a ping's answer. */
  private timer?: ReturnType<typeof setTimeout>;
  private pinged = false;
  private failures = 0;

  constructor(
    private readonly dialler: Dialler,
    private readonly owner: Owner,
  ) {
    this.dial();
  }

  /** Does nothing while the line is down: the owner sends again when it opens. */
  send(request: Request) {
    if (this.status.peek() === "online") this.socket?.send(JSON.stringify(request));
  }

  /** Tests the line now, or dials now if it is down. For when the device wakes or finds a network. */
  check() {
    const status = this.status.peek();
    if (status === "online") this.ping();
    else if (status === "reconnecting" && !this.socket) this.dial();
  }

  /** Gives up on the socket, and dials again after a pause. */
  drop() {
    if (!this.socket) return;
    const neverOpened = this.status.peek() !== "online";
    this.hangUp();
    this.status.value = "reconnecting";
    const ceiling = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.failures++);
    this.stuck.value = this.failures >= STUCK_AFTER;
    this.wait(ceiling * (0.5 + Math.random() / 2), () => this.dial());
    if (neverOpened) void this.checkSession();
  }

  private dial() {
    const socket = this.dialler.dial();
    this.socket = socket;
    this.wait(DIAL_TIMEOUT_MS, () => this.drop());
    socket.onclose = ({ code }) => this.closed(code);
    socket.onopen = () => {
      this.status.value = "online";
      this.heard();
      this.owner.opened();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      // Opening is not proof of health: a server that accepts and then closes must not be hammered.
      this.failures = 0;
      this.heard();
      this.owner.received(JSON.parse(event.data) as Message);
    };
  }

  private closed(code: number) {
    if (code === SESSION_ENDED) {
      this.signOut();
      return;
    }
    // Only a line that was healthy skips the pause, or a server stuck restarting would be hammered.
    const atOnce = code === RESTARTING && this.failures === 0;
    this.drop();
    if (atOnce) this.check();
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private heard() {
    this.pinged = false;
    this.wait(SILENCE_MS, () => this.ping());
  }

  private ping() {
    if (this.pinged) return;
    this.pinged = true;
    this.send({ type: "ping", id: newCommandId() });
    this.wait(this.owner.patience(), () => this.drop());
  }

  private async checkSession() {
    // A server that cannot be reached says nothing about the session.
    if (!(await this.dialler.stillSignedIn().catch(() => true))) this.signOut();
  }

  private signOut() {
    this.hangUp();
    this.status.value = "signed_out";
  }

  private wait(ms: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
