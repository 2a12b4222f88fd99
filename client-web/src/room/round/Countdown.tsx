// The seconds before a race: whom this player races with, and by what rules.
import { useEffect } from "preact/hooks";
import { currentLanguage, t } from "../../i18n/locale";
import { tForGame } from "../../multiplayer/game-messages";
import { LaneMark } from "../../multiplayer/LaneMark";
import { isPacer, useLanes } from "../../multiplayer/lanes";
import { secondsOf } from "../../multiplayer/penalty";
import { isTeamRace, ownSeat, titleOf, type InRound } from "../../multiplayer/round";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { fetchTheme, themeOrDefault } from "../../themes/current";
import { Avatar } from "../../ui/Avatar";
import { useSecondsUntil } from "../../ui/useNow";

/** More team-mates than this are counted, not named. */
const MOST_NAMED = 7;

function rulesOf({ session, round }: InRound): string {
  const rules = tForGame(session, isTeamRace(round) ? "team-rules" : "race-rules", { mode: round.mode });
  const cost = round.hint_cost_ms;
  if (cost === undefined || session.room.value?.game === "mystery") return rules;
  return `${rules} ${t(isTeamRace(round) ? "hint-cost-team" : "hint-cost", { seconds: secondsOf(cost) })}`;
}

export function Countdown({ session, round, until }: InRound & { until: number }) {
  const seconds = useSecondsUntil(until);
  // Fetched now, so that it is not on the racer's clock. If that fails, the board reports it.
  useEffect(() => {
    if (round.theme) fetchTheme(themeOrDefault(round.theme), currentLanguage()).catch(() => undefined);
  }, []);
  const lanes = useLanes(session, round);
  const pacers = lanes.filter(isPacer);
  const own = lanes.find(({ isOwn }) => isOwn);
  const mates = own?.members.filter(({ seat }) => seat !== ownSeat(session)) ?? [];
  const match = session.room.value?.match;
  const isHandicapped = match?.table.some(
    ({ seat, handicap }) => handicap > 0 && own?.members.some((member) => member.seat === seat),
  );
  return (
    <section class="countdown">
      <h1>{titleOf({ session, round })}</h1>
      {own?.team && (
        <div class="countdown-team" role="status" style={{ "--team-colour": own.colour }}>
          <h2>
            <TeamBadge team={own.team} /> {t("team-yours", { team: own.label })}
          </h2>
          {mates.length > 0 && (
            <ul aria-label={t("team-mates")}>
              {mates.slice(0, MOST_NAMED).map((member) => (
                <li key={member.seat}>
                  <Avatar member={member} /> <bdi>{member.name}</bdi>
                </li>
              ))}
              {mates.length > MOST_NAMED && (
                <li>{t("team-mates.more", { count: mates.length - MOST_NAMED })}</li>
              )}
            </ul>
          )}
        </div>
      )}
      <p class="countdown-number" role="timer" aria-live="assertive">
        <span key={seconds}>{seconds}</span>
      </p>
      <p>{rulesOf({ session, round })}</p>
      {pacers.length > 0 && (
        <ul class="countdown-pacers">
          {pacers.map((lane) => (
            <li key={lane.key}>
              <LaneMark lane={lane} /> {lane.label}
            </li>
          ))}
        </ul>
      )}
      {isHandicapped && <p class="remark">{t("handicap-warning")}</p>}
    </section>
  );
}
