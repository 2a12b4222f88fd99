// Starts the next round in one tap, and says which: a match's next, or else the one that the lobby would suggest.
import { start } from "../../api/client";
import { ROOM_GAMES } from "../../games/room-registry";
import type { RoomSnapshot, RoundSpec } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { ActionFailure } from "../../shell/controls/Failure";
import { useAction } from "../../ui/action";
import { comingRound } from "../lobby/ComingRound";
import { chosenTimeLimit } from "../lobby/Options";
import { CARDS, lineupOf, suggestedCard, teamsFor } from "../lobby/round-cards";
import { wantedTeams } from "../lobby/team-count";
import { roundSpecTitle } from "../match/wording";

export function QuickStart({ session, room }: InRoom) {
  const coming = comingRound(room);
  if (coming) return <StartButton room={room} spec={coming.spec} begin={() => start({ room: room.room })} />;
  const players = lineupOf(room, session.pulse.value).length;
  const spec = CARDS[suggestedCard(room, players)];
  // Each game has hooks of its own.
  return <SingleStart key={spec.game} session={session} room={room} spec={spec} players={players} />;
}

function SingleStart({ session, room, spec, players }: InRoom & { spec: RoundSpec; players: number }) {
  const { game, mode, in_teams } = spec;
  const { choices, onStarted } = ROOM_GAMES[game].useRoundOptions({ session, room });
  const teams = in_teams ? teamsFor(spec, players, wantedTeams(room, players)) : undefined;
  async function begin() {
    await start({ room: room.room, game, mode, teams, time_limit: chosenTimeLimit(), ...choices });
    onStarted?.();
  }
  return choices ? <StartButton room={room} spec={spec} begin={begin} /> : null;
}

interface ButtonProps {
  room: RoomSnapshot;
  spec: RoundSpec;
  begin: () => Promise<unknown>;
}

function StartButton({ room, spec, begin }: ButtonProps) {
  const action = useAction(begin);
  return (
    <>
      <button class="button primary quick-start" aria-busy={action.busy} onClick={action.run}>
        {t(room.round ? "round-next" : "round-first")} <small>{roundSpecTitle(spec)}</small>
      </button>
      <ActionFailure about="round" action={action} />
    </>
  );
}
