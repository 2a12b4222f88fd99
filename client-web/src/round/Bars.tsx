// How far each racer has come.
import { useState } from "preact/hooks";
import type { Seat } from "../generated/wire";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { memberAt } from "../play/company";
import { isMystery } from "../room/game";
import { Avatar, hueOf } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { membersOf, ownSeat, presenceAt, type InRound } from "./part";
import { briefly, isLevel, standings } from "./standings";

const BRIEF_ROWS = 3;

interface Props extends InRound {
  /** Only the leaders and oneself, until the rest are asked for. */
  brief?: boolean;
  onWatch?: (seat: Seat) => void;
}

export function Bars({ visit, round, brief = false, onWatch }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const own = ownSeat(visit);
  const mystery = isMystery(visit);
  const all = standings(visit.pulse.value?.race ?? []);
  const placed = !mystery && !isLevel(all);
  const folds = brief && all.length > BRIEF_ROWS;
  return (
    <div class={brief ? "bars brief" : "bars"}>
      <ol aria-label={t("race-bars")} tabIndex={unfolded ? 0 : undefined}>
        {(folds && !unfolded ? briefly(all, own, BRIEF_ROWS) : all).map(
          ({ seat, place, done, total, mistakes, solved_ms }) => {
            const member = memberAt(membersOf(visit), seat);
            if (!member) return null;
            const presence = presenceAt(visit, seat);
            const note = round.gave_up.includes(seat) ? "gave-up" : presence !== "here" && presence;
            return (
              <li key={seat} data-own={seat === own || undefined} style={{ "--hue": hueOf(member) }}>
                {/* Fewer wrong guesses are no nearer the answer, so in Mystery only finding it earns a place. */}
                <span class="bar-place">{(placed || solved_ms !== null) && place}</span>
                <Avatar member={member} />
                <bdi>{seat === own ? t("tile-own") : member.name}</bdi>
                {mystery ? (
                  <span class="bar-misses" aria-hidden="true">
                    {Array.from({ length: mistakes }, () => (
                      <Icon name="erase" />
                    ))}
                  </span>
                ) : (
                  <span
                    class="bar"
                    role="progressbar"
                    aria-label={member.name}
                    aria-valuemax={total}
                    aria-valuenow={done}
                  >
                    <span style={{ width: `${(100 * done) / Math.max(1, total)}%` }} />
                  </span>
                )}
                <span class="bar-count">
                  {solved_ms === null ? (
                    mystery ? (
                      t("mystery-misses", { count: mistakes })
                    ) : (
                      `${done}/${total}`
                    )
                  ) : (
                    <>
                      <Icon name="dim" /> {formatClock(solved_ms)}
                    </>
                  )}
                  {solved_ms === null && note && <small> {t(`standing-${note}`)}</small>}
                </span>
                {onWatch && seat !== own && (
                  <button
                    class="tool"
                    aria-label={t("race-watch", { player: member.name })}
                    title={t("race-watch", { player: member.name })}
                    onClick={() => onWatch(seat)}
                  >
                    <Icon name="eye" />
                  </button>
                )}
              </li>
            );
          },
        )}
      </ol>
      {folds && (
        <button class="tool" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {t("race-all", { count: all.length })}
        </button>
      )}
    </div>
  );
}
