// The wait after a mistake in a race. A team waits together, and is told whose tap it was.
import { t } from "../../../i18n/locale";
import { isTeamRace, nameAt, ownSeat, type InRound } from "../../../multiplayer/round";
import { Icon } from "../../../ui/Icon";
import { useSecondsUntil } from "../../../ui/useNow";
import type { DeductionFeed } from "../state/feed";

export function Lockout({ session, round, feed }: InRound & { feed: DeductionFeed }) {
  const seconds = useSecondsUntil(feed.lockedUntil);
  function words() {
    if (!isTeamRace(round)) return t("race-locked", { seconds });
    const seat = feed.lockedBy;
    if (seat === undefined) return t("team-locked", { seconds });
    if (seat === ownSeat(session)) return t("team-locked.own", { seconds });
    return t("team-locked.by", { seconds, player: nameAt(session, seat) });
  }
  return (
    <span class="lockout" role="timer">
      <Icon name="lock" />
      {words()}
    </span>
  );
}
