// The pages for someone who is not in the room (refused,
// removed or awaiting approval): why, and what they can do.
import type { ComponentChildren } from "preact";
import { describeRefusal } from "../api/errors";
import { roomPath } from "../browser/route";
import type { Refusal } from "../generated/wire";
import { t } from "../i18n/locale";
import { nameOf } from "../multiplayer/members";
import { OrderButton } from "../multiplayer/OrderButton";
import type { Dismissal, InRoom } from "../multiplayer/room-session";
import { Page } from "../shell/Page";
import { Problem } from "../shell/Problem";
import { Link } from "../ui/Link";

interface Props {
  why: Dismissal | "full" | "locked" | "waiting";
  host?: string;
  children?: ComponentChildren;
}

function NotInRoom({ why, host = "", children }: Props) {
  const title = t(`outside-${why}.title`);
  return (
    <Page title={title}>
      <section class="card narrow outside" role="alert">
        <h1>{title}</h1>
        <p>{t(`outside-${why}`, { host })}</p>
        {children}
        {why !== "waiting" && (
          <Link to="/" class="button">
            {t("to-front")}
          </Link>
        )}
      </section>
    </Page>
  );
}

function Again({ label, again }: { label: string; again: () => void }) {
  return (
    <button class="button primary" onClick={again}>
      {t(label)}
    </button>
  );
}

export function Dismissed({ why, again }: { why: Dismissal; again: () => void }) {
  return <NotInRoom why={why}>{why === "left" && <Again label="outside-rejoin" again={again} />}</NotInRoom>;
}

export function NotAdmitted({ code, refusal, again }: { code: string; refusal: Refusal; again: () => void }) {
  if (refusal.reason === "kicked" || refusal.reason === "closed") return <NotInRoom why={refusal.reason} />;
  if (refusal.reason === "locked") {
    return (
      <NotInRoom why="locked">
        <Again label="try-again" again={again} />
      </NotInRoom>
    );
  }
  if (refusal.code !== "room_full") return <Problem about="room" {...describeRefusal(refusal)} />;
  return (
    <NotInRoom why="full">
      <Link to={roomPath(code, "watch")} class="button primary">
        {t("outside-watch")}
      </Link>
    </NotInRoom>
  );
}

export function AwaitingApproval({ session, room }: InRoom) {
  return (
    <NotInRoom why="waiting" host={nameOf(room, room.host)}>
      <OrderButton session={session} order={{ do: "leave" }} label={t("outside-stop-waiting")} />
    </NotInRoom>
  );
}
