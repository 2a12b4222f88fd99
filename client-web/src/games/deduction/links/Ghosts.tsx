// The race against earlier players of a link: how far each had come at this time on the clock.
import { boards } from "../../../api/boards";
import { causeOf } from "../../../api/errors";
import { changeSetting, setting } from "../../../browser/settings";
import type { Ghost, LinkId, PlaySnapshot } from "../../../generated/wire";
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { useLoad } from "../../../ui/action";
import { Icon } from "../../../ui/Icon";
import { useNow } from "../../../ui/useNow";

export interface GhostsProps {
  board: LinkId;
  play: PlaySnapshot;
  /** When the play began, by this device's clock. */
  began: number;
}

export function Ghosts({ board, play, began }: GhostsProps) {
  const { result, error, run } = useLoad(() => boards.ghosts(board));
  const shown = setting("ghosts") === "shown";
  if (causeOf(error) === "not_found") return <p>{t("ghosts.withdrawn")}</p>;
  if (error)
    return (
      <button class="tool" onClick={run}>
        {t("ghosts.again")}
      </button>
    );
  if (!result) return null;
  if (result.ghosts.length === 0) return <p>{t("ghosts.none")}</p>;
  return (
    <>
      {shown ? <Race ghosts={result.ghosts} play={play} began={began} /> : <p>{t("ghosts.hidden")}</p>}
      <button
        class="tool"
        aria-label={t(shown ? "ghosts.hide" : "ghosts.show")}
        title={t(shown ? "ghosts.hide" : "ghosts.show")}
        onClick={() => changeSetting("ghosts", shown ? "hidden" : "shown")}
      >
        <Icon name={shown ? "erase" : "eye"} />
      </button>
    </>
  );
}

function Race({ ghosts, play, began }: Omit<GhostsProps, "board"> & { ghosts: Ghost[] }) {
  const elapsed = useNow() - began;
  const done = play.revealed.filter(({ seat }) => seat !== null).length;
  const total = play.tags.length - play.revealed.length + done;
  return (
    <ol aria-label={t("ghosts")}>
      <Runner name={t("ghosts.you")} done={done} total={total} own />
      {ghosts.map(({ name, sharer, pace_ms }) => {
        const passed = pace_ms.filter((at) => at <= elapsed);
        return (
          <Runner
            name={name ?? t(sharer ? "ghosts.sharer" : "ghosts.guest")}
            done={passed.length}
            total={total}
            finishedMs={passed[total - 1]}
          />
        );
      })}
    </ol>
  );
}

interface RunnerProps {
  name: string;
  done: number;
  total: number;
  finishedMs?: number;
  own?: boolean;
}

function Runner({ name, done, total, finishedMs, own }: RunnerProps) {
  return (
    <li data-own={own}>
      <bdi>{name}</bdi>
      <b>{finishedMs === undefined ? done : formatClock(finishedMs)}</b>
      <span
        class="ghost-track"
        role="progressbar"
        aria-label={name}
        aria-valuemax={total}
        aria-valuenow={done}
        style={{ "--part": done / total }}
      />
    </li>
  );
}
