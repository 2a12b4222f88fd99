// How the teams stand, in as little space as can be: a track one line high, and a button for the whole list.
import { useState } from "preact/hooks";
import { t } from "../i18n/locale";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useLanes, type Lane } from "./lanes";
import { RaceBars, type RaceProgress } from "./RaceBars";
import type { InRound } from "./round";
import { TeamBadge } from "./TeamBadge";

type Props = InRound & { progress: RaceProgress };

export function StandingsButton({ session, round, progress }: Props) {
  const [open, setOpen] = useState(false);
  const lanes = useLanes(session, round);
  const own = lanes.find(({ isOwn }) => isOwn);
  if (!own?.team) return null;
  const standing = { team: own.label, place: own.place ?? 0, count: lanes.length };
  return (
    <>
      <button
        class="tool team-place"
        aria-haspopup="dialog"
        aria-label={t("standings.open", standing)}
        onClick={() => setOpen(true)}
      >
        <TeamBadge team={own.team} />
        <span class="team-place-name">{own.label}</span>
        {own.place && <span>{t("standings.place", standing)}</span>}
      </button>
      {open && (
        <Dialog title={t("standings")} class="dialog wide team-standings" onClose={() => setOpen(false)}>
          {(close) => (
            <>
              <header>
                <h2>{t("standings")}</h2>
                <button class="button slim" onClick={close}>
                  {t("standings.close")}
                </button>
              </header>
              <RaceBars session={session} round={round} progress={progress} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

const shareOf = ({ bar }: Lane) => bar.done / Math.max(1, bar.total);

/** Only a picture of what `StandingsButton` says and lists. Teams that are level fan out, so that each shows. */
export function TeamTrack({ session, round, progress }: Props) {
  const lanes = useLanes(session, round).sort((a, b) => (a.team ?? 0) - (b.team ?? 0));
  const own = lanes.find(({ isOwn }) => isOwn);
  if (!progress.ranksUnfinished) {
    return (
      <div class="team-tally" aria-hidden="true">
        {lanes.map(({ key, team, label, bar }) => (
          <span key={key}>
            {team && <TeamBadge team={team} />}
            {bar.solved_ms === null ? <progress.Meter bar={bar} name={label} /> : <Icon name="dim" />}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div
      class="team-track"
      aria-hidden="true"
      style={own && { "--share": shareOf(own), "--team-colour": own.colour }}
    >
      {lanes.map((lane) => {
        const level = lanes.filter((other) => shareOf(other) === shareOf(lane));
        const fan = level.indexOf(lane) / Math.max(2, level.length - 1);
        return (
          <span
            key={lane.key}
            data-own={lane.isOwn || undefined}
            style={{ "--share": shareOf(lane), "--fan": fan }}
          >
            {lane.team && <TeamBadge team={lane.team} />}
          </span>
        );
      })}
      <Icon name="flag" />
    </div>
  );
}
