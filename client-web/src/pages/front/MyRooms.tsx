// The rooms that the player has opened or joined, on the front page.
import { useSignal } from "@preact/signals";
import { api } from "../../api/http";
import { loadPlayer } from "../../api/player";
import { roomPath } from "../../browser/route";
import type { OwnRoom } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import { useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";

const SHOWN_AT_FIRST = 3;

const loadRooms = async () => ((await loadPlayer()) ? (await api.ownRooms()).rooms : []);

/** A teacher goes back to running the class, and not to a seat in it. */
const pathOf = ({ code, preset, opened }: OwnRoom) =>
  roomPath(code, preset === "class" && opened ? "watch" : "play");

/** Shows nothing if the list cannot be fetched, since a room's link and its code still work. */
export function MyRooms() {
  const rooms = useLoad(loadRooms).result ?? [];
  const showsAll = useSignal(false);
  if (rooms.length === 0) return null;
  return (
    <section class="card my-rooms">
      <h2>{t("my-rooms")}</h2>
      <ul aria-label={t("my-rooms")}>
        {(showsAll.value ? rooms : rooms.slice(0, SHOWN_AT_FIRST)).map((room) => (
          <li key={room.code}>
            <Link to={pathOf(room)}>
              <b>{room.code}</b>{" "}
              <span>
                {t(room.opened ? "my-rooms.own" : "my-rooms.joined", {
                  kind: room.preset ?? "room",
                  name: playerName(room.opened_by),
                })}
              </span>{" "}
              <small>{t("my-rooms.seen", { day: new Date(room.seen_at) })}</small>
            </Link>
          </li>
        ))}
      </ul>
      {rooms.length > SHOWN_AT_FIRST && (
        <button class="button slim" onClick={() => (showsAll.value = !showsAll.value)}>
          {showsAll.value ? t("my-rooms.fewer") : t("my-rooms.all", { count: rooms.length })}
        </button>
      )}
    </section>
  );
}
