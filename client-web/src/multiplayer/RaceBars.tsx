// How far each racer has come.
import { useState } from "preact/hooks";
import { memberAt } from "../games/deduction/state/participants";
import type { Seat } from "../generated/wire";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { Avatar, hueOf } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { isMystery } from "./game-messages";
import { isAllTied, leadersAndSelf, rankBars } from "./race-standings";
import { membersOf, ownSeat, presenceAt, type InRound } from "./round";

const BRIEF_ROWS = 3;

interface Props extends InRound {
  /** Only the leaders and oneself, until the rest are asked for. */
  brief?: boolean;
  onWatch?: (seat: Seat) => void;
}

export function RaceBars({ session, round, brief = false, onWatch }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const own = ownSeat(session);
  const mystery = isMystery(session);
  const all = rankBars(session.pulse.value?.race ?? []);
  const placed = !mystery && !isAllTied(all);
  const folds = brief && all.length > BRIEF_ROWS;
  return (
    <div class={brief ? "bars brief" : "bars"}>
      <ol aria-label={t("race-bars")} tabIndex={unfolded ? 0 : undefined}>
        {(folds && !unfolded ? leadersAndSelf(all, own, BRIEF_ROWS) : all).map(
          ({ seat, place, done, total, mistakes, solved_ms }) => {
            const member = memberAt(membersOf(session), seat);
            if (!member) return null;
            const presence = presenceAt(session, seat);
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
