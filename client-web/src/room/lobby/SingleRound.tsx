// The host's choice of one round: a card for the way to play, its options, and the button that starts it.
import { useSignal } from "@preact/signals";
import { start } from "../../api/client";
import { describeError } from "../../api/errors";
import { useSessionSignal } from "../../browser/session-state";
import { ROOM_GAMES } from "../../games/room-registry";
import type { RoundSpec } from "../../generated/wire";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { Failure } from "../../shell/controls/Failure";
import { isMissing } from "../../shell/controls/problems";
import { useAction } from "../../ui/action";
import { PictureCards } from "../../ui/Choices";
import { roundSpecTitle } from "../match/wording";
import { chosenTimeLimit, Options } from "./Options";
import {
  CARDS,
  describeTeams,
  lineupOf,
  obstacleTo,
  offeredCards,
  suggestedCard,
  teamsFor,
  type Card,
} from "./round-cards";
import { RoundPicture } from "./RoundPicture";
import { Starter } from "./Starter";
import { wantedTeams } from "./team-count";

export function SingleRound({ session, room }: InRoom) {
  const players = lineupOf(room, session.pulse.value).length;
  const picked = useSessionSignal<Card | null>(`card-after.${room.room}.${room.round?.number ?? 0}`, null);
  const cards = offeredCards();
  const card = cards.find((card) => card === picked.value) ?? suggestedCard(room, players);
  return (
    <>
      <PictureCards
        class="round-cards"
        label={t("lobby-mode")}
        values={cards}
        chosen={card}
        onChoose={(each) => (picked.value = each)}
        word={(each) => <Face card={each} players={players} />}
      />
      <p class="card-about" aria-live="polite">
        <b>{roundSpecTitle(CARDS[card])}.</b> {t(`card-${card}`)}
      </p>
      {/* Each game has hooks of its own. */}
      <StartForm key={CARDS[card].game} session={session} room={room} spec={CARDS[card]} players={players} />
    </>
  );
}

function Face({ card, players }: { card: Card; players: number }) {
  const obstacle = obstacleTo(CARDS[card], players);
  return (
    <>
      <RoundPicture spec={CARDS[card]} />
      <span>
        <b>{roundSpecTitle(CARDS[card])}</b>{" "}
        {card === "split-teams" && <small>{t("card-split-teams.pitch")}</small>}{" "}
        {obstacle && <small class="obstacle">{obstacle}</small>}
      </span>
    </>
  );
}

function StartForm({ session, room, spec, players }: InRoom & { spec: RoundSpec; players: number }) {
  const { game, mode, in_teams } = spec;
  const options = ROOM_GAMES[game].useRoundOptions({ session, room });
  const teams = in_teams ? teamsFor(spec, players, wantedTeams(room, players)) : undefined;
  const round = { room: room.room, game, mode, teams, time_limit: chosenTimeLimit(), ...options.choices };
  const tried = useSignal("");
  const action = useAction(async () => {
    tried.value = JSON.stringify(round);
    await start(round);
    options.onStarted?.();
  });
  // A refusal is of the round that was asked for, and may be untrue of another.
  const failure = action.error && tried.value === JSON.stringify(round) && describeError(action.error);

  function lineup() {
    if (!teams) return t("lobby-players", { count: players });
    if (teams === room.teams) return t("teams-sizes.kept", { teams });
    const sizes = describeTeams(teams, players);
    return room.teams ? t("teams-sizes.anew", { sizes }) : sizes;
  }
  return (
    <form class="stack" onSubmit={action.run}>
      <Options options={options} />
      <Starter
        label={t(room.round ? "round-next" : "round-first")}
        summary={`${roundSpecTitle(spec)} · ${options.choices ? (obstacleTo(spec, players) ?? lineup()) : t("lobby-choose-board")}`}
        busy={action.busy}
        disabled={!options.choices}
      >
        {failure && <Failure about={(isMissing(failure.cause) && options.missing) || "round"} {...failure} />}
      </Starter>
    </form>
  );
}
