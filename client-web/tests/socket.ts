// A connection whose sockets the test opens, feeds and closes by hand.
import { Connection } from "../src/api/connection";
import type { Message, PlaySnapshot, Reason, RefusalCode, Request } from "../src/generated/wire";

class Socket {
  readonly sent: Request[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: (event: { code: number }) => void;
  onmessage?: (event: { data: string }) => void;

  send(text: string) {
    this.sent.push(JSON.parse(text) as Request);
  }
  close() {
    this.closed = true;
  }
  open() {
    this.onopen?.();
  }
  fail(code = 1006) {
    this.onclose?.({ code });
  }
  receive(message: Message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  accept() {
    this.receive({ type: "ok", id: this.sent.at(-1)!.id });
  }
  refuse(code: RefusalCode, retry_after_ms?: number, reason?: Reason) {
    this.receive({ type: "refused", id: this.sent.at(-1)!.id, code, message: "", retry_after_ms, reason });
  }
}

export function connecting(stillSignedIn = () => Promise.resolve(true)) {
  const sockets: Socket[] = [];
  // Hidden, so that no probe comes between the commands that a test looks at.
  const page = { isVisible: false };
  const connection = new Connection({
    create: () => sockets[sockets.push(new Socket()) - 1] as unknown as WebSocket,
    stillSignedIn,
    isVisible: () => page.isVisible,
  });
  const socket = () => sockets.at(-1)!;
  function reconnect() {
    socket().fail();
    connection.socket.check();
    socket().open();
  }
  return { connection, page, sockets, socket, reconnect };
}

export function online() {
  const rig = connecting();
  rig.socket().open();
  return rig;
}

export const snapshot = (changes: Partial<PlaySnapshot> = {}): Message => ({
  type: "play",
  game: "deduction",
  play: "p",
  seq: 0,
  origin: { kind: "daily", day: "2026-03-08" },
  width: 3,
  height: 3,
  level: 1,
  tags: [0, 1, 2, 0, 1, 2, 0, 1, 2],
  theme: "gallery",
  label_seed: 1,
  opening: [],
  revealed: [],
  mistakes: 0,
  locked_ms: 0,
  hints_used: 0,
  hint: null,
  elapsed_ms: 0,
  outcome: null,
  ...changes,
});
