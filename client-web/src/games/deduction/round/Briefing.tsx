// Says what split clues ask of this player, at the start and whenever their hand changes.
import { useSignal } from "@preact/signals";
import { useSessionSignal } from "../../../browser/session-state";
import { t } from "../../../i18n/locale";
import { holdersOf, ownSeat, participationOf, type InRound } from "../../../multiplayer/round";
import { wordPassing, type HandPassing } from "./hand-passing";

function briefingFor({ session, round }: InRound): string {
  if (participationOf({ session, round }) !== "playing") return "briefing-watcher";
  return holdersOf({ session, round }).some((seat) => seat === ownSeat(session))
    ? "briefing-holder"
    : "briefing-empty";
}

export function Briefing({ session, round, passing }: InRound & { passing?: HandPassing }) {
  const firstRead = useSessionSignal(`briefing.${session.shownPlay.value}`, false);
  const passingRead = useSignal(false);
  const read = passing ? passingRead : firstRead;
  if (read.value) return null;
  const id = briefingFor({ session, round });
  return (
    <div class="briefing">
      <p>
        <b>{passing ? wordPassing(session, passing) : t(`${id}.title`)}</b> {t(id)}
      </p>
      <button class="tool" onClick={() => (read.value = firstRead.value = true)}>
        {t("briefing-read")}
      </button>
    </div>
  );
}
