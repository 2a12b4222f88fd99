// What a room needs to know about a game. Each game fills this in, and games/room-registry.ts lists them. The
// lobby, the countdown, the recap and the chat are the same for every game, and read the differences from
// here.
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Accepted, Mode, Placing, PlayId, RoomCode, Round, Start } from "../generated/wire";
import type { RaceProgress } from "./RaceBars";
import type { RoomSession } from "./room-session";
import type { InRound } from "./round";

export interface StartFormProps {
  session: RoomSession;
  room: RoomCode;
  /** The round before, whose choices are offered first. */
  previous: Round | null;
  label: string;
  /** Starts the round with the game's own choices. The room adds the mode and the time limit. */
  start: (choices?: Start) => Promise<Accepted>;
  /** The room's own fields, to show before the button. */
  children: ComponentChildren;
}

export interface RoomGame {
  /** The modes that the host may choose from. */
  modes: readonly Mode[];
  /**
   * Starts fetching the game's lazy screens.
   * Called in the lobby, so that the download is not on a racer's clock.
   */
  preload?: () => Promise<unknown>;
  /** Whether a round fits the window instead of scrolling. */
  fitsWindow: boolean;

  StartForm: FunctionComponent<StartFormProps>;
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
