// The next round of the match that is being played, as everyone in the room sees it.
import { sizeName } from "../../games/deduction/state/size";
import type { RoomSnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { roundSpecTitle } from "../match/wording";
import { cardOf, lineupOf, obstacleTo } from "./round-cards";
import { RoundPicture } from "./RoundPicture";

/** The server has fewer than this race alone, in a round that is meant for teams. */
const FEWEST_IN_TEAMS = 4;

/** Undefined unless a match is being played. */
export function comingRound({ match }: RoomSnapshot) {
  const spec = match?.over === false ? match.rounds[match.played] : undefined;
  return match && spec && { spec, number: match.played + 1, count: match.rounds.length };
}

export function ComingRound({ session, room }: InRoom) {
  const coming = comingRound(room);
  if (!coming) return null;
  const { spec, number, count } = coming;
  const players = lineupOf(room, session.pulse.value).length;
  const facts = [
    spec.level && t("level", { level: spec.level }),
    spec.size && sizeName(spec.size),
    spec.time_limit && t("lobby-minutes", { count: Math.ceil(spec.time_limit / 60) }),
  ].filter(Boolean);
  function about() {
    if (spec.in_teams && players < FEWEST_IN_TEAMS) return t("playlist-coming.alone");
    return obstacleTo(spec, players) ? t("playlist-coming.fitted") : t(`card-${cardOf(spec)}`);
  }
  return (
    <>
      <h2>{t("playlist-coming", { number, count, title: roundSpecTitle(spec) })}</h2>
      <div class="coming-round">
        <RoundPicture spec={spec} />
        <p>
          {about()} <small>{facts.join(" · ")}</small>
        </p>
      </div>
    </>
  );
}
