// The host's choice of what comes next: one round, or a match. Everyone else is told whom they are waiting for.
import "./next-round.css";
import { isOff } from "../../api/status";
import { useSessionSignal } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import { nameOf } from "../../multiplayer/members";
import type { InRoom } from "../../multiplayer/room-session";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { Chips } from "../../ui/Choices";
import { ComingRound, comingRound } from "./ComingRound";
import { MatchForm } from "./MatchForm";
import { NextRace } from "./NextRace";
import { SingleRound } from "./SingleRound";

const LENGTHS = ["round", "match"] as const;

export function NextRound(props: InRoom) {
  const { session, room } = props;
  if (room.preset === "public") return <NextRace {...props} />;
  if (isOff("rooms")) {
    return (
      <section class="card">
        <FeatureGate name="rooms" />
      </section>
    );
  }
  if (session.hosting.value) return <HostsChoice {...props} />;
  return (
    <section class="card">
      <ComingRound {...props} />
      <p class="waiting-for-host" role="status">
        <span class="spinner" />
        {t(room.round ? "round-waiting-next" : "round-waiting-first", { host: nameOf(room, room.host) })}
      </p>
    </section>
  );
}

function HostsChoice(props: InRoom) {
  const { room } = props;
  const length = useSessionSignal<(typeof LENGTHS)[number]>(`length.${room.room}`, "round");
  const inMatch = !!comingRound(room);
  return (
    <section class="card next-round">
      {!inMatch && (
        <header>
          <h2>{t(room.round ? "lobby-next" : "lobby-first")}</h2>
          <Chips
            label={t("lobby-length")}
            values={LENGTHS}
            chosen={length.value}
            word={(each) => t(`lobby-length.${each}`)}
            onChoose={(each) => (length.value = each)}
          />
        </header>
      )}
      {inMatch || length.value === "match" ? <MatchForm {...props} /> : <SingleRound {...props} />}
    </section>
  );
}
