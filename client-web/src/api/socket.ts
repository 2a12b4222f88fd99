// A websocket that reconnects by itself, with exponential backoff, and detects a dead peer with pings.
import { signal } from "@preact/signals";
import type { Message, Request } from "../generated/wire";
import { newCommandId } from "./ids";

export const CONNECT_TIMEOUT_MS = 10_000;
export const SILENCE_MS = 10_000;
export const FIRST_BACKOFF_MS = 400;
export const MAX_BACKOFF_MS = 6_000;
/** After this many failures in a row, `stuck` is set. */
export const STUCK_AFTER = 6;
/** The server's close codes. */
export const RESTARTING = 1012;
export const SESSION_ENDED = 4401;

export type SocketStatus = "connecting" | "online" | "reconnecting" | "signed_out";

export interface SocketFactory {
  create(): WebSocket;
  /** Checks the session over HTTP. A browser hides why a handshake was refused, so the socket cannot tell. */
  stillSignedIn(): Promise<boolean>;
}

interface SocketListener {
  onOpen(): void;
  onMessage(message: Message): void;
  /** How long a ping may go unanswered. */
  pingTimeoutMs(): number;
}

/**
 * Keeps one websocket open for as long as the session lasts.
 *
 * It connects as soon as it is constructed, and only `Connection` uses it to send. It knows nothing of commands and
 * buffers nothing: `send` drops a request while the socket is down, and the listener resends from `onOpen`, which is
 * called for every new socket. `status` and `stuck` are signals.
 *
 *     connecting --> online <--> reconnecting        any state --> signed_out, which is final
 *
 * A first attempt that fails also leads to `reconnecting`.
 *
 * - **Backoff.** The pause doubles from `FIRST_BACKOFF_MS` to `MAX_BACKOFF_MS`, with jitter of up to half, so that a
 *   restarted server is not hit by everyone at once. The first message on a socket resets it. A healthy socket that
 *   closes with `RESTARTING` reconnects without a pause, since another node may be ready.
 * - **Liveness.** A browser can take minutes to notice a dead connection. After `SILENCE_MS` without a message this
 *   sends a ping, and drops the socket unless some message arrives within the listener's `pingTimeoutMs`.
 * - **Signing out.** The close code `SESSION_ENDED` stops it for good. So does a failed attempt to connect, if the
 *   factory then finds over HTTP that the session has gone.
 * - **Hints from the browser.** client.ts calls `check` when the device comes online or the tab becomes visible, and
 *   `drop` when the device goes offline.
 *
 * The `SocketFactory` is its only way to the network, so tests drive it with fake sockets and fake timers.
 */
export class ReconnectingSocket {
  readonly status = signal<SocketStatus>("connecting");
  /** Whether connecting has failed so many times in a row that the player should be told why. */
  readonly stuck = signal(false);
  private webSocket?: WebSocket;
  /**
   * The only timer. By turns it is the backoff, the connect timeout,
   * the silence before a ping, and the ping timeout.
   */
  private timer?: ReturnType<typeof setTimeout>;
  private pinged = false;
  private failures = 0;

  constructor(
    private readonly factory: SocketFactory,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  /** Drops the request unless the socket is open. The listener resends in `onOpen`. */
  send(request: Request) {
    if (this.status.peek() === "online") this.webSocket?.send(JSON.stringify(request));
  }

  /** Pings now, or skips the backoff if the socket is down. For when the device wakes or finds a network. */
  check() {
    const status = this.status.peek();
    if (status === "online") this.ping();
    else if (status === "reconnecting" && !this.webSocket) this.connect();
  }

  /** Abandons the socket, and reconnects after the backoff. */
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
      // The backoff resets on a message, not on opening,
      // or a server that accepts and then closes would be hammered.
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
    // Only a socket that was healthy skips the backoff, or a server in a restart loop would be hammered.
    const atOnce = code === RESTARTING && this.failures === 0;
    this.drop();
    if (atOnce) this.check();
  }

  private closeSocket() {
    clearTimeout(this.timer);
    if (!this.webSocket) return;
    this.webSocket.onopen = null;
    this.webSocket.onmessage = null;
    this.webSocket.onclose = null;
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
