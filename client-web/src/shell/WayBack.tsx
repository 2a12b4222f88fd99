// The line of links back to the rooms and solo plays in progress, under the masthead of every page.
import "./way-back.css";
import { useEffect } from "preact/hooks";
import { causeOf } from "../api/errors";
import { api } from "../api/http";
import { forgetPlay, forgetRoom, inProgress, type InProgress } from "../browser/in-progress";
import { mysteryPath, playPath, roomPath, route } from "../browser/route";
import type { PlayId } from "../generated/wire";
import { dateOf } from "../i18n/dates";
import { t } from "../i18n/locale";
import { Link } from "../ui/Link";

function pathOf(one: InProgress): string {
  if (one.kind === "room") return roomPath(one.id, one.view);
  // By id, a play opens after midnight too, and while its switch is off.
  return one.game === "mystery" ? mysteryPath(one.id) : playPath(one.id);
}

function nameOf(one: InProgress): string {
  if (one.kind === "room") return t("room-title", { code: one.id });
  const { game, origin, level = 0 } = one;
  if (game === "mystery") return t("way-back.mystery");
  return "day" in origin
    ? t(`heading-${origin.kind}`, { day: dateOf(origin.day) })
    : t("way-back.free", { level });
}

let checked = false;

/** Once per page load, forgets the plays that have ended on another device, or were an earlier player's. */
async function forgetEnded(ids: PlayId[]) {
  if (checked || ids.length === 0) return;
  checked = true;
  try {
    const { plays, next } = await api.history({});
    for (const id of ids) {
      const past = plays.find(({ play }) => play === id);
      if (past ? past.outcome || past.expired : !next) forgetPlay(id);
    }
  } catch (error) {
    if (causeOf(error) === "unauthorized") ids.forEach(forgetPlay);
  }
}

/** `playing` is for a page with a game in play, whose space yields only to a room where others may wait. */
export function WayBack({ playing }: { playing: boolean }) {
  const at = route.value;
  const offered = inProgress().filter(({ kind, id }) =>
    kind === "room" ? !(at.page === "room" && at.code === id) : !playing,
  );
  const plays = offered.flatMap(({ kind, id }) => (kind === "play" ? id : []));
  useEffect(() => void forgetEnded(plays), [plays.length]);
  function hide() {
    for (const { kind, id } of offered) (kind === "room" ? forgetRoom : forgetPlay)(id);
  }

  if (offered.length === 0) return null;
  return (
    <nav class="way-back" aria-label={t("way-back")}>
      <span aria-hidden="true">{t("way-back")}</span>
      <ul>
        {offered.map((one) => (
          <li key={one.id}>
            <Link to={pathOf(one)}>{nameOf(one)}</Link>
          </li>
        ))}
      </ul>
      <button aria-label={t("way-back.dismiss")} onClick={hide}>
        ×
      </button>
    </nav>
  );
}
