// Follows a room: its snapshot, this player's place in it, its chat, and the plays of its latest round.
import { batch, computed, signal } from "@preact/signals";
import type { Connection, Reply, Subscriber } from "../api/connection";
import type {
  Cell,
  Command,
  Game,
  Message,
  Order,
  PlayId,
  Pulse,
  Refusal,
  RoomCode,
  RoomSnapshot,
  Round,
  Seat,
} from "../generated/wire";
import type { AnyFeed, GameDefinition } from "../play/game-definition";
import { FocusReporter } from "./focus-reporter";
import { isAdmitted } from "./members";
import { Transcript } from "./transcript";

/** The props of every part of a room's page, once the room's snapshot has arrived. */
export interface InRoom {
  session: RoomSession;
  room: RoomSnapshot;
}

export type Dismissal = "left" | "kicked" | "closed";

export type Pointed = Extract<Message, { type: "pointed" }>;

export class RoomSession implements Subscriber {
  readonly room = signal<RoomSnapshot>();
  /** When `room` arrived, by `Date.now()`. The round's times count from then. */
  readonly snapshotAt = signal(0);
  /** Set once the server has answered `join`. `code` is the room's usual spelling. */
  readonly seated = signal<{ code: RoomCode; seat: Seat }>();
  readonly seat = computed(() => this.seated.value?.seat);
  readonly me = computed(() => this.room.value?.members.find(({ seat }) => seat === this.seat.value));
  readonly hosting = computed(
    () => this.seat.value !== undefined && this.seat.value === this.room.value?.host,
  );
  /** Whether this page only watches: it asked to, or its player has no seat. */
  readonly watching = computed(() => this.spectate || this.me.value?.role !== "player");
  readonly pulse = signal<Pulse>();
  /** A new object each time, even when the same square is pointed at again. */
  readonly pointed = signal<Pointed>();
  /** Each play of the latest round that the server has sent. */
  readonly feeds = signal<ReadonlyMap<PlayId, AnyFeed>>(new Map());
  /** The play that is this page's to show: the shared one, or in a race the player's own. */
  readonly shownPlay = computed(() => {
    const round = this.room.value?.round;
    const own = this.spectate ? undefined : round?.racers.find(({ seat }) => seat === this.seat.value);
    return round?.play ?? own?.play;
  });
  readonly chat = new Transcript(() => this.seat.value);
  /** Why `join` was refused. */
  readonly refusal = signal<Refusal>();
  readonly dismissed = signal<Dismissal>();

  private readonly focusReporter = new FocusReporter(({ cell, hidden }) => {
    const me = this.me.peek();
    if (this.dismissed.peek() || (me && !isAdmitted(me)) || !this.seated.peek()) return;
    const round = this.room.peek()?.round;
    const shared = round?.play && !round.over && !this.watching.peek();
    void this.orderOnce({ do: "focus", cell: shared ? cell : undefined, hidden });
  });

  constructor(
    private readonly connection: Connection,
    private readonly games: Record<Game, Pick<GameDefinition, "createFeed">>,
    readonly code: string,
    /** Whether the page asked to watch. */
    readonly spectate = false,
  ) {}

  /** A play of the latest round, once the server has sent it. `kind` names its game. */
  feedOf<Kind>(kind: new (...args: never[]) => Kind, play: PlayId | undefined): Kind | undefined {
    const feed = play === undefined ? undefined : this.feeds.value.get(play);
    return feed instanceof kind ? feed : undefined;
  }

  /** Sent again across lost sockets and rate limits, until it has its final answer. */
  order(order: Order): Promise<Reply> {
    return this.connection.send(this.toCommand(order));
  }

  /** For what is worthless later, such as pointing: sent once, and unanswered if the socket is lost. */
  orderOnce(order: Order): Promise<Reply | undefined> {
    return this.connection.sendOnce(this.toCommand(order));
  }

  say(text: string): Promise<Reply> {
    return this.connection.sendUnlessRateLimited(this.toCommand({ do: "say", text }));
  }

  /** The square that the player looks at. Call it freely: it is throttled, and kept back in a race. */
  focus(cell: Cell | undefined) {
    this.focusReporter.update({ cell });
  }

  /** Whether the player has stopped looking at this page. */
  setHidden(hidden: boolean) {
    this.focusReporter.update({ hidden });
  }

  /** The socket outlives the page and stays in the room, so the others are told that nobody is looking. */
  close() {
    this.focusReporter.close();
  }

  /** Brings a rival's play into `feeds`, and keeps it there across sockets until the result is called. */
  watch(play: PlayId, refused?: (refusal: Refusal) => void): () => void {
    return this.connection.subscribe({
      subscribeCommand: () => ({ type: "resume", play }),
      onReply: (reply) => reply.type === "refused" && refused?.(reply),
      onMessage: () => undefined,
    });
  }

  /**
   * Joining again also brings a round that began while the player was away, which resuming would not.
   * A new socket must not undo a choice, so it neither seats a spectator nor brings back one who left.
   */
  subscribeCommand(): Command {
    if (this.dismissed.peek()) return { type: "ping" };
    const spectate = this.spectate || this.me.peek()?.role === "spectator";
    return { type: "join", room: this.code, recap: true, ...(spectate && { spectate }) };
  }

  onReply(reply: Reply) {
    batch(() => {
      this.refusal.value = reply.type === "refused" ? reply : undefined;
      if (reply.type === "ok" && reply.room !== undefined && reply.seat !== undefined) {
        this.seated.value = { code: reply.room, seat: reply.seat };
      }
    });
    if (reply.type === "ok") this.focusReporter.report();
  }

  /** The socket may still carry news of a room visited earlier, so everything is matched by code. */
  onMessage(message: Message) {
    if (message.type === "play") this.onPlaySnapshot(message);
    else if ("play" in message && message.play) this.feeds.peek().get(message.play)?.receive(message);
    if (!("room" in message) || message.room !== this.code) return;
    if (message.type === "room") this.onRoomSnapshot(message);
    else if (message.type === "pulse") this.pulse.value = message;
    else if (message.type === "pointed") this.pointed.value = message;
    else if (message.type === "chat") this.chat.loadHistory(message.lines);
    else if (message.type === "said") this.chat.append(message);
    else if (message.type === "dismissed") this.dismissed.value = dismissalOf(message);
  }

  private toCommand(order: Order): Command {
    return { type: "room", room: this.code, ...order };
  }

  private onRoomSnapshot(room: RoomSnapshot) {
    const newRound = room.round?.number !== this.room.peek()?.round?.number;
    batch(() => {
      this.snapshotAt.value = Date.now();
      this.room.value = room;
      if (!newRound) return;
      this.feeds.value = new Map([...this.feeds.peek()].filter(([play]) => isPartOf(room.round, play)));
      this.pointed.value = undefined;
      this.focus(undefined);
    });
  }

  private onPlaySnapshot(snapshot: Extract<Message, { type: "play" }>) {
    const { play, origin } = snapshot;
    if (origin.kind !== "room" || origin.code !== this.code) return;
    const known = this.feeds.peek().get(play);
    const resume = () => void this.connection.send({ type: "resume", play });
    const feed = known ?? this.games[snapshot.game].createFeed(play, resume);
    feed.receive(snapshot);
    if (!known) this.feeds.value = new Map(this.feeds.peek()).set(play, feed);
  }
}

function dismissalOf({ closed, kicked }: Extract<Message, { type: "dismissed" }>): Dismissal {
  if (closed) return "closed";
  return kicked ? "kicked" : "left";
}

const isPartOf = (round: Round | null, play: PlayId) =>
  round?.play === play || round?.racers.some((racer) => racer.play === play);
