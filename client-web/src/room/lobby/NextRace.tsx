// A public room's countdown to its next race, and the way out.
import { throwIfRefused } from "../../api/client";
import { isOff } from "../../api/status";
import { navigate } from "../../browser/route";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { failureAbout } from "../../shell/controls/Failure";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { ActionButton } from "../../ui/ActionButton";
import { useNow } from "../../ui/useNow";
import { lineupOf } from "./round-cards";

const SWITCHES = {
  deduction: ["rooms", "public_rooms"],
  mystery: ["rooms", "public_rooms", "mystery"],
} as const;

export function NextRace({ session, room }: InRoom) {
  const off = SWITCHES[room.game].find(isOff);
  return (
    <section class="card next-race">
      {off ? <FeatureGate name={off} /> : <Countdown session={session} room={room} />}
      <LeavePublicRoom session={session} />
    </section>
  );
}

function Countdown({ session, room }: InRoom) {
  const now = useNow();
  if (room.next_round_in_ms === undefined) return <p role="status">{t("public-next.closed")}</p>;
  if (lineupOf(room, session.pulse.value).length === 0) return <p role="status">{t("public-next.empty")}</p>;
  const seconds = Math.ceil((session.snapshotAt.value + room.next_round_in_ms - now) / 1000);
  return (
    <p role="timer">
      {t(seconds > 0 ? "public-next" : "public-next.starting")}{" "}
      <b>{seconds > 0 ? seconds : <span class="spinner" />}</b>
    </p>
  );
}

/** It asks no question, since nothing is lost, and the next race is a tap away on the front page. */
export function LeavePublicRoom({ session }: Pick<InRoom, "session">) {
  async function leave() {
    throwIfRefused(await session.order({ do: "leave" }));
    navigate("/", { replace: true });
  }
  return <ActionButton slim label={t("public-leave")} work={leave} renderError={failureAbout("order")} />;
}
