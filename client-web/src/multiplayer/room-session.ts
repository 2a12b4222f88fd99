// The client's state of one room, kept current from the socket.
import { batch, computed, signal } from "@preact/signals";
import type { Connection, Reply, Subscriber } from "../api/connection";
import type {
  Cell,
  ClassOverview,
  Command,
  CommandId,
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
import { withPlayerName } from "../i18n/player-name";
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
export type Reacted = Extract<Message, { type: "reacted" }>;

/**
 * One page's membership of one room: the room's state as signals, and the orders that the page can send it.
 *
 * `RoomPage` creates one with `useSubscription`, passes it down as `session`, and calls `close` when it unmounts. It is
 * not reused: another room, another view or a second attempt to join gets a new one.
 *
 * ## Joining
 *
 * As a `Subscriber` it sends `join` on every new socket, and the server sends the whole state again, so a reconnect
 * needs no code in the screens. A page checks these signals in order:
 *
 * 1. `dismissed`: the player left or was removed, or the room was closed. This is final.
 * 2. `refusal`: the join was refused.
 * 3. `seated` and `room`: once both are set, the page is in. `me` may still be waiting for the host's approval.
 *
 * Messages are matched by `code` as it was given. If `seated.code` is spelt differently, no snapshot will match, and
 * the page must make a new session with that code.
 *
 * ## State
 *
 * | Signal    | From the messages       | Holds                                                    |
 * |-----------|-------------------------|----------------------------------------------------------|
 * | `room`    | `room`                  | Members, settings and the round, replaced whole          |
 * | `pulse`   | `pulse`                 | What changes often: presence, focus and race progress    |
 * | `feeds`   | `play`, and its events  | A feed for each play of the round, made by its game      |
 * | `chat`    | `chat`, `said`          | The transcript                                           |
 * | `pointed` | `pointed`               | The latest pointing                                      |
 * | `reacted` | `reacted`               | The latest quick reaction                                |
 *
 * `overview` holds what the host of a class was last told.
 *
 * A game's screen gets its play with `session.feedOf(ItsFeed, session.shownPlay.value)`. A new round drops the feeds
 * of the last one.
 *
 * ## Sending
 *
 * `order`, `orderOnce` and `say` address the room, and differ in what they retry. Nothing is applied optimistically:
 * an order shows when the next snapshot arrives. Moves do not pass through here: a tap or a guess names its play,
 * exactly as in a solo game.
 */
export class RoomSession implements Subscriber {
  private readonly snapshot = signal<RoomSnapshot>();
  /** The latest snapshot, with its members' names in the reader's language. */
  readonly room = computed(() => {
    const room = this.snapshot.value;
    return room && { ...room, members: room.members.map(withPlayerName) };
  });
  /**
   * When `room` arrived, by `Date.now()`. The round's relative times, such as `ends_in_ms`, count from then.
   */
  readonly snapshotAt = signal(0);
  /** Set once the server has accepted `join`. `code` is the room's canonical spelling. */
  readonly seated = signal<{ code: RoomCode; seat: Seat }>();
  readonly seat = computed(() => this.seated.value?.seat);
  readonly me = computed(() => this.room.value?.members.find(({ seat }) => seat === this.seat.value));
  readonly hosting = computed(
    () => this.seat.value !== undefined && this.seat.value === this.room.value?.host,
  );
  /** Whether this page only watches: it asked to, or its player has no seat. */
  readonly watching = computed(() => this.spectate || this.me.value?.role !== "player");
  readonly pulse = signal<Pulse>();
  /** The latest pointing. It is a new object each time, even for the same square. */
  readonly pointed = signal<Pointed>();
  /** The latest quick reaction. It is a new object each time. */
  readonly reacted = signal<Reacted>();
  /** The answer to the latest `oversee`. */
  readonly overview = signal<ClassOverview>();
  /** A feed for each play of the latest round that the server has sent. */
  readonly feeds = signal<ReadonlyMap<PlayId, AnyFeed>>(new Map());
  /** The play that this page shows: the shared one, or in a race the player's own or their team's. */
  readonly shownPlay = computed(() => {
    const round = this.room.value?.round;
    const own = this.spectate ? undefined : round?.racers.find(({ seat }) => seat === this.seat.value);
    return round?.play ?? own?.play;
  });
  readonly chat = new Transcript(() => this.seat.value);
  /** Why `join` was refused. */
  readonly refusal = signal<Refusal>();
  readonly dismissed = signal<Dismissal>();

  /** Set once a locked room has refused a seat. A member who came to watch can still do that. */
  private isLockedOut = false;
  private withdrawing?: "leave" | "stand";

  private readonly focusReporter = new FocusReporter(({ cell, hidden }) => {
    const me = this.me.peek();
    if (this.dismissed.peek() || (me && !isAdmitted(me)) || !this.seated.peek()) return;
    const round = this.room.peek()?.round;
    const shared = round && round.mode !== "race" && !round.over && !this.watching.peek();
    void this.orderOnce({ do: "focus", cell: shared ? cell : undefined, hidden });
  });

  constructor(
    private readonly connection: Connection,
    private readonly games: Record<Game, Pick<GameDefinition, "createFeed">>,
    readonly code: string,
    /** Whether the page asked to watch. */
    readonly spectate = false,
  ) {}

  /** The feed of a play, once its snapshot has arrived. `kind` is the feed class of the caller's game. */
  feedOf<Kind>(kind: new (...args: never[]) => Kind, play: PlayId | undefined): Kind | undefined {
    const feed = play === undefined ? undefined : this.feeds.value.get(play);
    return feed instanceof kind ? feed : undefined;
  }

  /** Sends an order, and retries it across reconnects and rate limits until its reply is final. */
  order(order: Order): Promise<Reply> {
    if (order.do === "leave" || order.do === "stand") return this.withdraw(order.do);
    return this.connection.send(this.toCommand(order));
  }

  /** Sends an order at most once, for what would be stale after a reconnect, such as pointing. */
  orderOnce(order: Order): Promise<Reply | undefined> {
    return this.connection.sendOnce(this.toCommand(order));
  }

  /** A line is for everyone unless it asks otherwise, so that a round that starts meanwhile does not change who reads it. */
  say(text: string, id?: CommandId, audience: "everyone" | "team" = "everyone"): Promise<Reply> {
    const order: Order = { do: "say", text, everyone: audience === "everyone" };
    return this.connection.sendUnlessRateLimited(this.toCommand(order), id);
  }

  /** Shows everyone the clue of a square in this player's hand. */
  share(play: PlayId, cell: Cell): Promise<Reply> {
    return this.connection.send({ type: "share", play, cell });
  }

  /**
   * Reports the square that the player is looking at.
   * Call it freely: it is throttled, and withheld from a racer who plays alone.
   */
  focus(cell: Cell | undefined) {
    this.focusReporter.update({ cell });
  }

  /** Reports whether the player's tab is hidden. */
  setHidden(hidden: boolean) {
    this.focusReporter.update({ hidden });
  }

  /** Call when the page unmounts. */
  close() {
    this.focusReporter.close();
  }

  /**
   * Subscribes to another racer's play, which then appears in `feeds`.
   * Returns the function that unsubscribes.
   */
  watch(play: PlayId, onRefused?: (refusal: Refusal) => void): () => void {
    return this.connection.subscribe({
      subscribeCommand: () => ({ type: "resume", play }),
      onReply: (reply) => {
        if (reply.type === "refused") onRefused?.(reply);
      },
      onMessage: () => undefined,
    });
  }

  /**
   * Every socket joins afresh, which unlike `resume` also brings a round that began while the player was
   * offline. A reconnect must not undo a choice, so it neither seats a spectator nor brings back a player who
   * left.
   */
  subscribeCommand(): Command {
    if (this.dismissed.peek() || this.withdrawing === "leave") return { type: "ping" };
    const hasNoSeat =
      this.isLockedOut || this.withdrawing === "stand" || this.me.peek()?.role === "spectator";
    const spectate = this.spectate || hasNoSeat;
    return { type: "join", room: this.code, recap: true, ...(spectate && { spectate }) };
  }

  followedRoom() {
    return this.seated.peek()?.code ?? this.code;
  }

  isOver() {
    return Boolean(this.refusal.peek() ?? this.dismissed.peek());
  }

  onReply(reply: Reply) {
    if (reply.type === "refused" && reply.reason === "locked" && !this.spectate && !this.isLockedOut) {
      this.isLockedOut = true;
      this.connection.resubscribe(this);
      return;
    }
    batch(() => {
      this.refusal.value = reply.type === "refused" ? reply : undefined;
      if (reply.type === "ok" && reply.room !== undefined && reply.seat !== undefined) {
        this.seated.value = { code: reply.room, seat: reply.seat };
      }
    });
    if (reply.type === "ok") this.focusReporter.report();
  }

  /** The socket may still carry messages of a room that was open earlier, so each is matched by code. */
  onMessage(message: Message) {
    if (message.type === "play") this.onPlaySnapshot(message);
    else if ("play" in message && message.play) this.feeds.peek().get(message.play)?.receive(message);
    if (!("room" in message) || message.room !== this.code) return;
    if (message.type === "room") this.onRoomSnapshot(message);
    else if (message.type === "pulse") this.pulse.value = message;
    else if (message.type === "pointed") this.pointed.value = message;
    else if (message.type === "reacted") this.reacted.value = message;
    else if (message.type === "overview") this.overview.value = message;
    else if (message.type === "chat") this.chat.loadHistory(message.lines);
    else if (message.type === "said") this.chat.append(message);
    else if (message.type === "dismissed") this.dismissed.value = dismissalOf(message);
  }

  /** Until the reply comes, the order may have been carried out, and a new socket's `join` must not undo it. */
  private async withdraw(how: "leave" | "stand"): Promise<Reply> {
    this.withdrawing = how;
    const reply = await this.connection.send(this.toCommand({ do: how }));
    if (reply.type === "refused") {
      this.withdrawing = undefined;
      this.connection.resubscribe(this);
    } else if (how === "leave") this.dismissed.value ??= "left";
    return reply;
  }

  private toCommand(order: Order): Command {
    return { type: "room", room: this.code, ...order };
  }

  private onRoomSnapshot(room: RoomSnapshot) {
    const newRound = room.round?.number !== this.room.peek()?.round?.number;
    batch(() => {
      this.snapshotAt.value = Date.now();
      this.snapshot.value = room;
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
    // Not resent, since that could follow a room that the page has left. A new socket gets a snapshot anyway.
    const resume = () => void this.connection.sendOnce({ type: "resume", play });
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
