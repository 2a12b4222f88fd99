// The form for a new room: its game, its seats and whether the host plays.
// The choices travel in the URL, to survive the name prompt.
import { isOff } from "../../api/status";
import { navigate } from "../../browser/route";
import { useSessionSignal } from "../../browser/session-state";
import { GAMES } from "../../games/registry";
import type { Game } from "../../generated/wire";
import { t } from "../../i18n/locale";

const GAME_NAMES = Object.keys(GAMES) as Game[];
const SEATS = [2, 4, 8, 16, 32, 48, 64];
/** Seats cannot be added later, so there are enough for a class unless the host says otherwise. */
const USUAL_SEATS = 32;

export function readNewRoomQuery(query: string) {
  const choices = new URLSearchParams(query);
  const seats = SEATS.find((seats) => String(seats) === choices.get("seats")) ?? USUAL_SEATS;
  const game = GAME_NAMES.find((game) => game === choices.get("game")) ?? "deduction";
  return { game, seats, plays: choices.get("host") !== "screen" };
}

export function NewRoomForm() {
  const chosen = useSessionSignal<string>("new-room.game", "deduction");
  const games = GAME_NAMES.filter((game) => game !== "mystery" || !isOff("mystery"));
  const game = games.find((game) => game === chosen.value) ?? "deduction";
  const seats = useSessionSignal("new-room.seats", String(USUAL_SEATS));
  const host = useSessionSignal<string>("new-room.host", "play");
  function open(event: Event) {
    event.preventDefault();
    navigate(`/new-room?game=${game}&seats=${seats.value}&host=${host.value}`);
  }
  return (
    <form class="stack" onSubmit={open}>
      <label class="field">
        {t("lobby-game")}
        <select value={game} onChange={(event) => (chosen.value = event.currentTarget.value)}>
          {games.map((game) => (
            <option value={game}>{t(`lobby-game.${game}`)}</option>
          ))}
        </select>
      </label>
      <div class="opening">
        <label class="field">
          {t("lobby-seats")}
          <select value={seats.value} onChange={(event) => (seats.value = event.currentTarget.value)}>
            {SEATS.map((seats) => (
              <option value={seats}>{seats}</option>
            ))}
          </select>
        </label>
        <label class="field">
          {t("lobby-part")}
          <select value={host.value} onChange={(event) => (host.value = event.currentTarget.value)}>
            <option value="play">{t("lobby-part-play")}</option>
            <option value="screen">{t("lobby-part-screen")}</option>
          </select>
        </label>
      </div>
      <button class="button primary">{t("friends-open")}</button>
    </form>
  );
}
