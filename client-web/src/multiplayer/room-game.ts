// What a room needs to know about a game. Each game fills this in, and games/room-registry.ts lists them. The
// lobby, the countdown, the recap and the chat are the same for every game, and read the differences from
// here.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Placing, PlayId, Round, Start } from "../generated/wire";
import type { Subject } from "../shell/controls/problems";
import type { RaceProgress } from "./RaceBars";
import type { InRoom } from "./room-session";
import type { InRound } from "./round";

/** What a host may choose for a round of one game. The room adds the way to play and the time limit. */
export interface RoundOptions {
  /** What to start the round with. Undefined while something has yet to be chosen. */
  choices: Start | undefined;
  /** The choices in a few words each. */
  summary: string[];
  fields?: ComponentChildren;
  /** What the host should know of the choices. It is shown even while the fields are folded away. */
  notes?: ComponentChildren;
  /** For a round on something stored: what to call that, if it is not found. */
  missing?: Subject;
  onStarted?: () => void;
}

export interface RoomGame {
  /**
   * Starts fetching the game's lazy screens.
   * Called in the lobby, so that the download is not on a racer's clock.
   */
  preload?: () => Promise<unknown>;
  /** Whether a round fits the window instead of scrolling. */
  fitsWindow: boolean;

  useRoundOptions: (room: InRoom) => RoundOptions;
  LobbyRules?: FunctionComponent;
  /** The play that this page has in a round, once any countdown is over: its own, its team's, or everyone's. */
  Round: FunctionComponent<InRound>;
  raceProgress: RaceProgress;

  recap: {
    /** The headline of a shared round that was solved. */
    solvedHeadline: (placings: readonly Placing[]) => string;
    /** Shows what was to be found, in a game whose rounds have an `answer`. */
    Solution?: FunctionComponent<{ answer: NonNullable<Round["answer"]> }>;
    /** The play in which the server has just refused one of this player's moves as too late, if any. */
    lateMoveIn: () => PlayId | undefined;
    /** The table's columns between the player and the points. Each is headed by `recap-columns.NAME`. */
    columns: Record<string, (placing: Placing) => number>;
  };
  review: {
    /** Message ids: the heading, and the label of the choice of racer. */
    title: string;
    racerLabel: string;
    /** One play of a round that is over. */
    Play: FunctionComponent<InRound & { play: PlayId }>;
  };
}
