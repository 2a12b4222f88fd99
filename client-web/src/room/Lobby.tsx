// A room before its first round, and the host's way to start each round.
import { start } from "../connection/client";
import type { PlaySnapshot, RoomSnapshot, Seat } from "../generated/wire";
import { Page } from "../page/Page";
import { BoardForm } from "../play/BoardForm";
import { t } from "../wording/language";
import { Invitation } from "./Invitation";
import { Roster } from "./Roster";

interface Props {
  room: RoomSnapshot;
  seat: Seat;
}

export function Lobby({ room, seat }: Props) {
  return (
    <Page title={t("room-title", { code: room.room })}>
      <div class="lobby">
        <section class="card">
          <h1>
            <small>{t("room-code")}</small> <span class="room-code">{room.room}</span>
          </h1>
          <p class="quiet">{t("room-about")}</p>
          <Invitation code={room.room} />
        </section>
        <section class="card">
          <h2>{t("room-players", { count: room.members.length, seats: room.seats })}</h2>
          <Roster room={room} seat={seat} />
          <NextRound room={room} seat={seat} />
        </section>
      </div>
    </Page>
  );
}

export function NextRound({ room, seat, last }: Props & { last?: PlaySnapshot }) {
  if (seat === room.host) {
    return (
      <BoardForm
        like={last}
        label={t(last ? "round-next" : "round-first")}
        primary
        about="round"
        start={(choice) => start({ room: room.room, ...choice })}
      />
    );
  }
  const host = room.members.find((member) => member.seat === room.host)?.name ?? "";
  return (
    <p class="waiting-for-host" role="status">
      <span class="spinner" />
      {t(last ? "round-waiting-next" : "round-waiting-first", { host })}
    </p>
  );
}
