// The host's options for a room's next board: a new one, a daily, one of their own, or a link's.
import { useSignal } from "@preact/signals";
import { isOff } from "../../../api/status";
import { useSessionSignal } from "../../../browser/session-state";
import type { BoardChoice } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { RoundOptions } from "../../../multiplayer/room-game";
import type { InRoom } from "../../../multiplayer/room-session";
import { useThemeTitles } from "../../../themes/titles";
import { ChipField } from "../../../ui/Choices";
import { BOARD_SOURCES, boardSource } from "../links/next-board";
import { sidesOf, sizeName } from "../state/size";
import { ANY_THEME, chosenTheme, LEVELS, SIDES, USUAL_BOARD } from "../view/BoardForm";
import { DailyField, LinkField, OwnBoardField } from "./StoredBoardFields";
import { WhoHasSeen } from "./WhoHasSeen";

const STORED_FIELDS = { daily: DailyField, own: OwnBoardField, link: LinkField };

function isOffered(source: (typeof BOARD_SOURCES)[number]): boolean {
  if (source === "daily") return !isOff("puzzles") || !isOff("archive");
  return source === "new" || !isOff("shared_boards");
}

/** The level and the size of a new board. Those of the round before are offered first. */
export function useShapeOptions({ room }: InRoom): RoundOptions {
  const first = (room.game === "deduction" && room.round) || USUAL_BOARD;
  const name = `board-after.${room.room}.${room.round?.number ?? 0}`;
  const level = useSessionSignal(`${name}.level`, first.level);
  const size = useSessionSignal(`${name}.size`, first.size);
  const { width, height } = sidesOf(size.value);
  return {
    choices: { level: level.value, size: size.value },
    summary: [t("level", { level: level.value }), sizeName(size.value)],
    fields: (
      <>
        <ChipField
          label={t("choose-level")}
          note={t("level-name", { level: level.value })}
          values={LEVELS}
          chosen={level.value}
          word={String}
          onChoose={(each) => (level.value = each)}
        />
        <ChipField
          label={t("lobby-columns")}
          values={SIDES}
          chosen={width}
          word={String}
          onChoose={(each) => (size.value = `${each}x${height}`)}
        />
        <ChipField
          label={t("lobby-rows")}
          values={SIDES}
          chosen={height}
          word={String}
          onChoose={(each) => (size.value = `${width}x${each}`)}
        />
      </>
    ),
  };
}

function useNewBoardOptions(props: InRoom): RoundOptions {
  const shape = useShapeOptions(props);
  const titles = useThemeTitles();
  const titleOf = (id: string) => titles.get(id) ?? t("theme-any");
  const theme = chosenTheme.value;
  return {
    choices: { ...shape.choices, theme: theme || undefined },
    summary: theme ? [...shape.summary, titleOf(theme)] : shape.summary,
    fields: (
      <>
        {shape.fields}
        <ChipField
          label={t("choose-theme")}
          values={[ANY_THEME, ...titles.keys()]}
          chosen={theme}
          word={titleOf}
          onChoose={(each) => (chosenTheme.value = each)}
        />
      </>
    ),
  };
}

export function useBoardOptions(props: InRoom): RoundOptions {
  const newBoard = useNewBoardOptions(props);
  const stored = useSignal<BoardChoice | undefined>(undefined);
  const source = isOffered(boardSource.value) ? boardSource.value : "new";
  const Stored = source === "new" ? undefined : STORED_FIELDS[source];
  const fields = (
    <>
      <ChipField
        label={t("source")}
        values={BOARD_SOURCES.filter(isOffered)}
        chosen={source}
        word={(each) => t(`source.${each}`)}
        onChoose={(each) => (boardSource.value = each)}
      />
      {Stored ? <Stored room={props.room.room} choice={stored} /> : newBoard.fields}
    </>
  );
  if (!Stored) return { ...newBoard, fields };
  const choice = stored.value;
  return {
    choices: choice,
    summary: [t(`lobby-source.${source}`)],
    fields,
    notes: choice && <WhoHasSeen {...props} choice={choice} />,
    missing: source === "daily" ? "day" : "board",
    // The round after it is most likely on another board.
    onStarted: () => (boardSource.value = "new"),
  };
}
