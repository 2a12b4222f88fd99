// A podium that rises third, second, first, with the next places under it. Those who are tied share a step.
import type { RoomSnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Crew, Face } from "./Faces";
import { leadersOf, type Standing } from "./standings";

const STEPS = [1, 2, 3];
/** How many of those who share a step are named on it. */
const ON_A_STEP = 3;
const RUNNERS_UP = 3;
const CONFETTI = 24;

export function Podium({ room, standings }: { room: RoomSnapshot; standings: readonly Standing[] }) {
  const { shown } = leadersOf(room, standings, standings.length);
  const steps = STEPS.map((place) => shown.filter((one) => one.place === place).slice(0, ON_A_STEP));
  const onSteps = steps.flat();
  const runnersUp = shown.filter((one) => !onSteps.includes(one)).slice(0, RUNNERS_UP);
  const others = standings.length - onSteps.length - runnersUp.length;
  return (
    <section class="ceremony">
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, index) => (
          <i style={{ "--along": index / CONFETTI, "--lag": ((index * 7) % 11) / 11 }} />
        ))}
      </div>
      <ol class="steps-of-honour" aria-label={t("recap-podium")}>
        {steps.map((tied) => tied[0] && <Step first={tied[0]} tied={tied} />)}
      </ol>
      <ol class="runners-up">
        {runnersUp.map((standing) => (
          <li key={standing.key}>
            <b>{standing.place}</b> <Face of={standing} /> <bdi>{standing.label}</bdi>{" "}
            <span>{standing.figure}</span>
          </li>
        ))}
      </ol>
      {others > 0 && <p class="stage-others">{t("stage-others", { count: others })}</p>}
    </section>
  );
}

function Step({ first, tied }: { first: Standing; tied: readonly Standing[] }) {
  return (
    <li data-medal={first.place} data-tied={tied.length > 1 || undefined}>
      <div class="honoured">
        {tied.map((standing) => (
          <p key={standing.key}>
            <Face of={standing} /> <bdi>{standing.label}</bdi>
          </p>
        ))}
        {first.team && tied.length === 1 && <Crew members={first.members} />}
      </div>
      <div class="plinth">
        <b>{first.place}</b> {first.figure}
      </div>
    </li>
  );
}
