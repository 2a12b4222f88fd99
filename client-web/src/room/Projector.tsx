// The projector view of a room: how to join, who is in, and how the round is going.
import "./projector.css";
import type { RoomSnapshot } from "../generated/wire";
import { t } from "../i18n/locale";
import { scoreboardOf } from "../multiplayer/members";
import type { InRoom } from "../multiplayer/room-session";
import { Admission, linkTo, QrCode } from "./lobby/Invitation";
import { MemberLine } from "./lobby/MemberLine";
import { NextRound } from "./lobby/NextRound";
import { Headcount } from "./lobby/Roster";
import { Recap } from "./round/Recap";
import { RoundView } from "./round/RoundView";

/** More names than this fit on a screen only in smaller type. */
const CROWD = 16;

export function Projector(props: InRoom) {
  const { session, room } = props;
  const { round } = room;
  if (round && !round.over) {
    return (
      <div class="projection" data-stage="round">
        <div class="projection-main">
          <RoundView key={round.number} session={session} room={room} projector />
        </div>
        <JoinPoster room={room} />
      </div>
    );
  }
  const next = (
    <>
      <NameWall {...props} />
      <NextRound {...props} />
    </>
  );
  return (
    <div class="projection" data-stage={round ? "recap" : "lobby"}>
      {!round && <JoinPoster room={room} />}
      <div class="projection-main stack">
        {round ? (
          <Recap key={round.number} session={session} room={room}>
            {next}
          </Recap>
        ) : (
          next
        )}
      </div>
      {round && <JoinPoster room={room} />}
    </div>
  );
}

function JoinPoster({ room }: { room: RoomSnapshot }) {
  const Heading = room.round ? "h2" : "h1";
  const address = linkTo(room).replace(/^http:\/\//, "");
  return (
    <section class="poster">
      <Heading>
        <small>{t("room-code")}</small> <span class="room-code">{room.room}</span>
      </Heading>
      <QrCode room={room} />
      <p>
        {t("projector-join")}{" "}
        <b>
          {address.slice(0, -room.room.length)}
          <wbr />
          {room.room}
        </b>
      </p>
      <Admission room={room} />
    </section>
  );
}

function NameWall({ session, room }: InRoom) {
  const members = scoreboardOf(room).filter(({ role, score }) => role === "player" || score > 0);
  return (
    <section class="card">
      <Headcount session={session} room={room} />
      {members.length === 0 && <p class="quiet">{t("projector-empty")}</p>}
      <ul class={members.length > CROWD ? "name-wall crowded" : "name-wall"} aria-label={t("roster")}>
        {members.map((member) => (
          <li key={member.seat} class="member">
            <MemberLine session={session} room={room} member={member} />
          </li>
        ))}
      </ul>
    </section>
  );
}
