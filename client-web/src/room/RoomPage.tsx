// A room's page: joins, keeps the address true, and shows the room or why the player is outside it.
import "./room.css";
import "./members.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { navigate, roomPath, type RoomView } from "../browser/route";
import { t } from "../i18n/locale";
import { useFollowing } from "../play/following";
import { lazyPage } from "../shell/lazy-page";
import { LoadingPage } from "../shell/Page";
import { Problem } from "../shell/Problem";
import { isWaiting } from "./company";
import { Inside } from "./Inside";
import { AtTheDoor, Dismissed, NotAdmitted } from "./Outside";
import { Visit } from "./visit";

/** The lobby and the recap speak of Mystery too. */
const InsideMystery = lazyPage(() => Promise.resolve(Inside), ["mystery"]);

interface Props {
  code: string;
  view: RoomView;
}

export function RoomPage(props: Props) {
  const attempt = useSignal(0);
  return <Attempt key={attempt.value} {...props} again={() => attempt.value++} />;
}

function Attempt({ code, view, again }: Props & { again: () => void }) {
  const { subscriber: visit, failure } = useFollowing(
    (connection) => new Visit(connection, code, view !== "play"),
  );
  const [room, seated, me] = [visit?.room.value, visit?.seated.value, visit?.me.value];
  // Only the server reads a typed code, so the page moves to the room's usual address and joins there.
  // One who has no seat moves to the address for watching, where a reload does not take one.
  const trueView = view === "play" && me?.role === "spectator" ? "watch" : view;
  const moving = seated && (seated.code !== code || trueView !== view);
  useEffect(() => {
    if (moving) navigate(roomPath(seated.code, trueView), { replace: true });
  }, [moving]);
  useEffect(() => visit && reportHiding(visit), [visit]);

  if (failure) return <Problem about="room" {...failure} />;
  if (visit?.dismissed.value) return <Dismissed why={visit.dismissed.value} again={again} />;
  if (visit?.refusal.value) return <NotAdmitted code={code} refusal={visit.refusal.value} again={again} />;
  if (!visit || !room || !seated || moving) return <LoadingPage message={t("room-joining")} />;
  if (me && isWaiting(me)) return <AtTheDoor visit={visit} room={room} />;
  const Room = room.game === "mystery" ? InsideMystery : Inside;
  return <Room visit={visit} room={room} projector={view === "screen"} />;
}

function reportHiding(visit: Visit) {
  const report = () => visit.hide(document.hidden);
  report();
  document.addEventListener("visibilitychange", report);
  return () => {
    document.removeEventListener("visibilitychange", report);
    visit.end();
  };
}
