// Rooms and rounds as the server would send them.
import type { Member, RoomSnapshot, Round } from "../src/generated/wire";

export const member = (seat: number): Member => ({
  seat,
  name: `P${seat}`,
  role: "player",
  muted: false,
  score: 0,
});

/** A race in progress between the first so many seats. */
export const race = (racers: number, changes: Partial<Round> = {}): Round => ({
  number: 1,
  mode: "race",
  size: "4x4",
  level: 1,
  play: null,
  racers: Array.from({ length: racers }, (_, seat) => ({ seat, play: `seat-${seat}` })),
  holders: [],
  gave_up: [],
  absent: [],
  starts_in_ms: null,
  elapsed_ms: 0,
  ends_in_ms: null,
  over: false,
  ending: null,
  placings: [],
  ...changes,
});

const TEAMS = [
  { team: 1, play: "team-1", members: [0, 1], holders: [] },
  { team: 2, play: "team-2", members: [2, 3], holders: [] },
];

export const TEAM_RACE = race(0, {
  mode: "coop",
  teams: TEAMS,
  racers: TEAMS.flatMap(({ play, members }) => members.map((seat) => ({ seat, play }))),
});

export const roomOf = (round: Round, changes: Partial<RoomSnapshot> = {}): RoomSnapshot => ({
  room: "CDFHJK",
  room_seq: 1,
  game: "deduction",
  mode: "coop",
  seats: 64,
  settings: {
    ...{ locked: false, approval: false, chat_off: false, pinned: false },
    ...{ choose_teams: false, race_hints: false, top_five: false, reactions_off: false },
  },
  link: null,
  host: 0,
  owner: 0,
  members: [],
  round,
  ...changes,
});
