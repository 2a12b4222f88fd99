// Keeps one websocket open: dials again with jittered backoff, and hangs up on one that has gone quiet.
import { signal } from "@preact/signals";
import type { Message, Request } from "../generated/wire";
import { newCommandId } from "./ids";

export const CONNECT_TIMEOUT_MS = 10_000;
export const SILENCE_MS = 10_000;
export const FIRST_BACKOFF_MS = 400;
export const MAX_BACKOFF_MS = 6_000;
/** So many failed dials in a row are no longer a blip. */
export const STUCK_AFTER = 6;
/** The server's close codes. */
export const RESTARTING = 1012;
export const SESSION_ENDED = 4401;

export type SocketStatus = "connecting" | "online" | "reconnecting" | "signed_out";

export interface SocketFactory {
  create(): WebSocket;
  /** A browser cannot see why an upgrade was refused, so the session is checked apart. */
  stillSignedIn(): Promise<boolean>;
}

interface SocketListener {
  onOpen(): void;
  onMessage(message: Message): void;
  /** How long a ping may go unanswered. */
  pingTimeoutMs(): number;
}

export class ReconnectingSocket {
  readonly status = signal<SocketStatus>("connecting");
  /** A browser is not told that a socket was refused for a cap, so a long failure is the only sign. */
  readonly stuck = signal(false);
  private webSocket?: WebSocket;
  /** The one thing being waited for: the next dial, the opening, a silence, or a ping's answer. */
  private timer?: ReturnType<typeof setTimeout>;
  private pinged = false;
  private failures = 0;

  constructor(
    private readonly factory: SocketFactory,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  /** Does nothing while the line is down: the owner sends again when it opens. */
  send(request: Request) {
    if (this.status.peek() === "online") this.webSocket?.send(JSON.stringify(request));
  }

  /** Tests the line now, or dials now if it is down. For when the device wakes or finds a network. */
  check() {
    const status = this.status.peek();
    if (status === "online") this.ping();
    else if (status === "reconnecting" && !this.webSocket) this.connect();
  }

  /** Gives up on the socket, and dials again after a pause. */
  drop() {
    if (!this.webSocket) return;
    const neverOpened = this.status.peek() !== "online";
    this.closeSocket();
    this.status.value = "reconnecting";
    const ceiling = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.failures++);
    this.stuck.value = this.failures >= STUCK_AFTER;
    this.setTimer(ceiling * (0.5 + Math.random() / 2), () => this.connect());
    if (neverOpened) void this.checkSession();
  }

  private connect() {
    const socket = this.factory.create();
    this.webSocket = socket;
    this.setTimer(CONNECT_TIMEOUT_MS, () => this.drop());
    socket.onclose = ({ code }) => this.onClose(code);
    socket.onopen = () => {
      this.status.value = "online";
      this.resetSilenceTimer();
      this.listener.onOpen();
    };
    socket.onmessage = (event: MessageEvent<string>) => {
      // Opening is not proof of health: a server that accepts and then closes must not be hammered.
      this.failures = 0;
      this.resetSilenceTimer();
      this.listener.onMessage(JSON.parse(event.data) as Message);
    };
  }

  private onClose(code: number) {
    if (code === SESSION_ENDED) {
      this.signOut();
      return;
    }
    // Only a line that was healthy skips the pause, or a server stuck restarting would be hammered.
    const atOnce = code === RESTARTING && this.failures === 0;
    this.drop();
    if (atOnce) this.check();
  }

  private closeSocket() {
    clearTimeout(this.timer);
    if (!this.webSocket) return;
    this.webSocket.onopen = this.webSocket.onmessage = this.webSocket.onclose = null;
    this.webSocket.close();
    this.webSocket = undefined;
  }

  private resetSilenceTimer() {
    this.pinged = false;
    this.setTimer(SILENCE_MS, () => this.ping());
  }

  private ping() {
    if (this.pinged) return;
    this.pinged = true;
    this.send({ type: "ping", id: newCommandId() });
    this.setTimer(this.listener.pingTimeoutMs(), () => this.drop());
  }

  private async checkSession() {
    // A server that cannot be reached says nothing about the session.
    if (!(await this.factory.stillSignedIn().catch(() => true))) this.signOut();
  }

  private signOut() {
    this.closeSocket();
    this.status.value = "signed_out";
  }

  private setTimer(ms: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }
}
