// The host's choice of a match, and then the button that starts each of its rounds.
import { start, throwIfRefused } from "../../api/client";
import { useSessionSignal } from "../../browser/session-state";
import { useShapeOptions } from "../../games/deduction/round/board-options";
import type { RoundSpec } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { OrderButton } from "../../multiplayer/OrderButton";
import type { InRoom } from "../../multiplayer/room-session";
import { ActionFailure } from "../../shell/controls/Failure";
import { FeatureGate } from "../../shell/controls/FeatureGate";
import { useAction } from "../../ui/action";
import { PictureCards, ToggleSwitch } from "../../ui/Choices";
import { roundSpecTitle } from "../match/wording";
import { ComingRound, comingRound } from "./ComingRound";
import { chosenTimeLimit, Options } from "./Options";
import { PlaylistEditor } from "./PlaylistEditor";
import { minutesOf, PLAYLISTS, type ReadyPlaylist } from "./playlists";
import { CARDS, isOffered, type Card } from "./round-cards";
import { RoundPicture } from "./RoundPicture";
import { Starter } from "./Starter";

const READY = Object.keys(PLAYLISTS) as ReadyPlaylist[];
const FIRST_OWN: Card[] = ["race", "split-teams"];

/** It stays mounted when the match begins, so that a first round that is refused can say why. */
export function MatchForm({ session, room }: InRoom) {
  const picked = useSessionSignal<string>(
    `playlist.${room.room}`,
    room.preset === "class" ? "lesson" : "quick",
  );
  const own = useSessionSignal("playlist-own", FIRST_OWN);
  const handicap = useSessionSignal<boolean>("handicap", false);
  const shape = useShapeOptions({ session, room });

  const offered = [...READY.filter((name) => PLAYLISTS[name].every(isOffered)), "own" as const];
  const playlist = offered.find((name) => name === picked.value) ?? offered[0] ?? "own";
  const withOptions = (card: Card): RoundSpec => ({
    ...CARDS[card],
    ...(CARDS[card].game === "deduction" && { level: shape.choices?.level, size: shape.choices?.size }),
    time_limit: chosenTimeLimit(),
  });
  const rounds = playlist === "own" ? own.value.map(withOptions).filter(isOffered) : PLAYLISTS[playlist];

  const coming = comingRound(room);
  const action = useAction(async () => {
    if (!coming) throwIfRefused(await session.order({ do: "start_match", rounds, handicap: handicap.value }));
    await start({ room: room.room });
  });
  const failure = <ActionFailure about="round" action={action} />;

  if (coming) {
    return (
      <form class="stack" onSubmit={action.run}>
        <ComingRound session={session} room={room} />
        <div class="room-actions">
          <OrderButton
            session={session}
            order={{ do: "end_match" }}
            label={t("host-end-match")}
            question={t("host-end-match.question")}
          />
        </div>
        {isOffered(coming.spec) ? (
          <Starter
            label={t("playlist-start.round", { number: coming.number })}
            summary={roundSpecTitle(coming.spec)}
            busy={action.busy}
          >
            {failure}
          </Starter>
        ) : (
          <FeatureGate name="mystery" />
        )}
      </form>
    );
  }
  return (
    <form class="stack" onSubmit={action.run}>
      <PictureCards
        class="playlist-cards"
        label={t("playlist")}
        values={offered}
        chosen={playlist}
        onChoose={(each) => (picked.value = each)}
        word={(each) => <Face playlist={each} />}
      />
      {playlist === "own" && <PlaylistEditor playlist={own} />}
      {playlist === "own" && <Options options={shape} />}
      <ToggleSwitch
        label={t("host-handicap")}
        about={t("host-handicap.about")}
        on={handicap.value}
        onFlip={() => (handicap.value = !handicap.value)}
      />
      <p class="quiet">{t("playlist.fitted")}</p>
      <Starter
        label={t("playlist-start")}
        summary={`${t(`playlist-${playlist}`)} · ${t("playlist.rounds", { count: rounds.length })}`}
        busy={action.busy}
        disabled={rounds.length === 0}
      >
        {failure}
      </Starter>
    </form>
  );
}

function Face({ playlist }: { playlist: ReadyPlaylist | "own" }) {
  const rounds = playlist === "own" ? [] : PLAYLISTS[playlist];
  return (
    <>
      <span>
        <b>{t(`playlist-${playlist}`)}</b>{" "}
        <small>
          {t(`playlist-${playlist}.about`)}{" "}
          {rounds.length > 0 && t("playlist.length", { count: rounds.length, minutes: minutesOf(rounds) })}
        </small>
      </span>
      {rounds.length > 0 && (
        <span class="playlist-strip">
          {rounds.map((spec) => (
            <RoundPicture spec={spec} />
          ))}
        </span>
      )}
    </>
  );
}
