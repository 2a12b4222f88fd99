// A room's page: the lobby, or the latest round.
import "./room.css";
import { useEffect } from "preact/hooks";
import { navigate, roomPath } from "../navigation/route";
import { Page, Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { useFollowing } from "../play/following";
import { Table } from "../play/Table";
import { Themed } from "../themes/Themed";
import { t } from "../wording/language";
import { Invitation } from "./Invitation";
import { Lobby, NextRound } from "./Lobby";
import { Roster } from "./Roster";
import { Visit } from "./visit";

export function RoomPage({ code }: { code: string }) {
  const { follower: visit, taps, failure } = useFollowing((connection) => new Visit(connection, code));
  const [room, seated, play] = [visit?.room.value, visit?.seated.value, visit?.feed.value?.play.value];
  // Only the server reads a typed code. The page then moves to the room's usual address and joins there.
  useEffect(() => {
    if (seated && seated.code !== code) navigate(roomPath(seated.code), { replace: true });
  }, [seated?.code]);

  const cause = failure ?? visit?.refusal.value?.code;
  if (cause) return <Problem about="room" cause={cause} />;
  if (!visit || !taps || !room || !seated) return <Waiting message={t("room-joining")} />;

  const { seat } = seated;
  const feed = visit.feed.value;
  if (!feed || !play || !room.round) return <Lobby room={room} seat={seat} />;
  return (
    <Themed theme={play.theme}>
      <Page title={t("room-title", { code })} fitted>
        <Table
          key={play.play}
          play={play}
          feed={feed}
          taps={taps}
          title={t("round-title", { number: room.round.number })}
          company={{ members: room.members, seat }}
          above={<Roster room={room} seat={seat} play={play} />}
          below={<Invitation code={room.room} />}
          next={<NextRound room={room} seat={seat} last={play} />}
        />
      </Page>
    </Themed>
  );
}
