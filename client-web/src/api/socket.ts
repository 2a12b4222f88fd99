// A websocket that reconnects by itself, with exponential backoff, and detects a dead peer with pings.
import { signal } from "@preact/signals";
import type { Message, Request } from "../generated/wire";
import { FreezeDetector } from "./freeze-detector";
import { newCommandId } from "./ids";
import { CONNECT_TIMEOUT_MS, Patience } from "./patience";

export const SILENCE_MS = 10_000;
export const FIRST_BACKOFF_MS = 400;
export const MAX_BACKOFF_MS = 6_000;
/** After this many failures in a row, `stuck` is set. */
export const STUCK_AFTER = 6;
/** The server's close codes. */
export const RESTARTING = 1012;
export const SESSION_ENDED = 4401;

/** Without an id it is no command, so the server refuses it at once, ahead of the commands that are waiting. */
const PING_OUT_OF_TURN = JSON.stringify({ type: "ping" });

export type SocketStatus = "connecting" | "online" | "reconnecting" | "signed_out";

export interface SocketFactory {
  create(): WebSocket;
  /** Checks the session over HTTP. A browser hides why a handshake was refused, so the socket cannot tell. */
  stillSignedIn(): Promise<boolean>;
  /** Whether the page is on screen. */
  isVisible(): boolean;
}

interface SocketListener {
  onOpen(): void;
  onMessage(message: Message): void;
  /** How long a ping may go unanswered. */
  pingTimeoutMs(): number;
  /** Whether the page is in a room, has a play open, or waits for one. */
  isPlaying(): boolean;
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
 * - **A frozen node.** A page that is visible and playing is *live*, and cannot wait so long. Its `FreezeDetector`
 *   probes sooner, and its attempts to reconnect time out sooner, as `Patience` allows. A probe does not wait for a
 *   slow command, so it shows only that the node runs. A command that is stuck is still left to the ping.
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
   * By turns it is the backoff, the connect timeout,
   * the silence before a ping, and the ping timeout.
   */
  private timer?: ReturnType<typeof setTimeout>;
  private pinged = false;
  private failures = 0;
  /** How many commands this socket has sent and had no answer to. */
  private unanswered = 0;
  private readonly patience = new Patience();
  private readonly detector = new FreezeDetector(this.patience, {
    isLive: () => this.isLive(),
    probe: () => this.probe(),
    onFrozen: () => this.drop(),
  });

  constructor(
    private readonly factory: SocketFactory,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  /** Drops the request unless the socket is open. The listener resends in `onOpen`. */
  send(request: Request) {
    if (this.status.peek() !== "online") return;
    this.unanswered++;
    this.webSocket?.send(JSON.stringify(request));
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
    this.unanswered = 0;
    const began = Date.now();
    // Nothing is known of the link before the first attempt.
    const isHurried = this.status.peek() === "reconnecting" && this.isLive();
    this.setTimer(isHurried ? this.patience.connectTimeoutMs() : CONNECT_TIMEOUT_MS, () => {
      this.patience.noteConnectTimeout();
      this.drop();
    });
    socket.onclose = ({ code }) => this.onClose(code);
    socket.onopen = () => {
      this.status.value = "online";
      this.patience.noteOpened(Math.min(Date.now() - began, CONNECT_TIMEOUT_MS));
      this.detector.heard();
      this.resetSilenceTimer();
      this.listener.onOpen();
    };
    socket.onmessage = (event: MessageEvent<string>) => this.onMessage(JSON.parse(event.data) as Message);
  }

  private onMessage(message: Message) {
    this.detector.heard();
    if (answersOutOfTurn(message)) return;
    if ((message.type === "ok" || message.type === "refused") && message.id !== null) this.unanswered--;
    // The backoff resets on a message, not on opening,
    // or a server that accepts and then closes would be hammered.
    this.failures = 0;
    this.resetSilenceTimer();
    this.listener.onMessage(message);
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
    this.detector.stop();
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

  private isLive() {
    return this.factory.isVisible() && this.listener.isPlaying();
  }

  private probe() {
    if (this.unanswered > 0) this.webSocket?.send(PING_OUT_OF_TURN);
    else this.send({ type: "ping", id: newCommandId() });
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

const answersOutOfTurn = (message: Message) =>
  message.type === "refused" && message.id === null && message.code === "bad_request";
