// A room's page: creates the session, keeps the URL canonical,
// and shows the room or why the player is not in it.
import "./room.css";
import "./members.css";
import { effect, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { ending } from "../api/ending";
import { forgetRoom, rememberRoom } from "../browser/in-progress";
import { entryState, navigate, roomPath, setEntryState, type RoomView } from "../browser/route";
import { loadEngine } from "../games/deduction/state/engine";
import { GAMES } from "../games/registry";
import { t } from "../i18n/locale";
import { isWaiting } from "../multiplayer/members";
import { RoomSession } from "../multiplayer/room-session";
import { useSubscription } from "../play/useSubscription";
import { LoadingPage } from "../shell/Page";
import { Problem } from "../shell/Problem";
import { AwaitingApproval, Dismissed, NotAdmitted } from "./NotInRoom";
import { RoomLayout } from "./RoomLayout";

interface Props {
  code: string;
  view: RoomView;
}

export function RoomPage(props: Props) {
  const attempt = useSignal(0);
  function again() {
    setEntryState({});
    attempt.value++;
  }
  const key = attempt.value;
  if (entryState().leftRoom) return <Dismissed why="left" again={again} />;
  return <Attempt key={key} {...props} again={again} />;
}

function Attempt({ code, view, again }: Props & { again: () => void }) {
  const { subscriber: session, failure } = useSubscription(
    (connection) => new RoomSession(connection, GAMES, code, view !== "play"),
    loadEngine,
  );
  const room = session?.room.value;
  const seated = session?.seated.value;
  const me = session?.me.value;
  // Only the server normalises a typed code, so the page redirects to the canonical URL and joins again
  // there. A spectator is redirected to the watch URL, where a reload does not take a seat.
  const trueView = view === "play" && me?.role === "spectator" ? "watch" : view;
  const moving = seated && (seated.code !== code || trueView !== view);
  useEffect(() => {
    if (moving) navigate(roomPath(seated.code, trueView), { replace: true });
  }, [moving]);
  useEffect(() => session && reportHiding(session), [session]);
  const hasLeft = session?.dismissed.value === "left";
  useLayoutEffect(() => {
    if (hasLeft) setEntryState({ leftRoom: true });
  }, [hasLeft]);
  useEffect(() => session && offerWayBack(session, view), [session]);

  if (failure) return <Problem about="room" {...failure} />;
  if (session?.dismissed.value) return <Dismissed why={session.dismissed.value} again={again} />;
  if (session?.refusal.value)
    return <NotAdmitted code={code} refusal={session.refusal.value} again={again} />;
  if (!session || !room || !seated || moving) return <LoadingPage message={t("room-joining")} />;
  if (me && isWaiting(me)) return <AwaitingApproval session={session} room={room} />;
  return <RoomLayout session={session} room={room} projector={view === "screen"} />;
}

/** Has other pages lead back here, for as long as the player has a place in the room. */
function offerWayBack(session: RoomSession, view: RoomView) {
  function note() {
    const code = session.seated.value?.code;
    const refusal = session.refusal.value?.code;
    const isOut = session.dismissed.value || refusal === "not_found" || refusal === "forbidden";
    if (isOut) forgetRoom(code ?? session.code);
    else if (code) rememberRoom(code, view);
  }
  const stop = effect(note);
  return () => {
    stop();
    // The offer runs from the moment of leaving. A session that has ended must leave nothing behind.
    if (!ending.peek()) note();
  };
}

function reportHiding(session: RoomSession) {
  const report = () => session.setHidden(document.hidden);
  report();
  document.addEventListener("visibilitychange", report);
  return () => {
    document.removeEventListener("visibilitychange", report);
    session.close();
  };
}
