// What every page may need to know about a game. Each game fills this in, and games/registry.ts lists them.
// It is part of the first download, so it holds no screens. What a room needs is in multiplayer/room-game.ts.
import type { Client } from "../api/client";
import type { Message, PlayId } from "../generated/wire";

/** The feed of a play of any game. */
export interface AnyFeed {
  receive(message: Message): void;
}

export interface GameDefinition {
  /** Called once, when the page first connects, to resend the moves that an earlier page left pending. */
  onConnect(client: Client): void;
  /** A feed for one play. `onGap` is called when an event has been missed. */
  createFeed(play: PlayId, onGap: () => void): AnyFeed;
  /** The address of a solo play. */
  playPath(play: PlayId): string;
  rulesPath: string;
  /** The title of a past play in the history, given its edition's heading. */
  historyTitle(heading: string): string;
  /** The message that counts a past play's mistakes. */
  mistakesMessage: string;
}
