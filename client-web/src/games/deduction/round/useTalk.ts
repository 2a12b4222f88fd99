// Talk about the board in a shared round: pointing, asking for a clue and sharing one.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Reply } from "../../../api/connection";
import type { Cell, PlaySnapshot, Seat } from "../../../generated/wire";
import { firstMessage, t } from "../../../i18n/locale";
import { nameAt, ownSeat, type InRound } from "../../../multiplayer/round";
import { useEvents } from "../../../play/useEvents";
import { useTheme } from "../../../themes/current";
import { labelSquares } from "../../../themes/labels";
import type { DeductionFeed } from "../state/feed";
import type { Pointing, Talk } from "../state/participants";
import { ClueWriter } from "../wording/clue-writer";
import { stripMarks } from "../wording/marks";
import type { NewsItem } from "./News";
import { quote, quoted } from "./quoting";

const POINTING_MS = 4_000;
/** A request for a clue expires, since it may well have been answered aloud. */
const ASKING_MS = 30_000;

export function useTalk(
  { session, round }: InRound,
  feed: DeductionFeed,
  play: PlaySnapshot,
  showNews: (item: NewsItem) => void,
): Talk {
  const theme = useTheme();
  const labels = useMemo(() => labelSquares(theme, play), [theme, play.play]);
  const pointing = useSignal<Pointing | undefined>(undefined);
  const requests = useSignal<readonly Pointing[]>([]);
  const squareAt = (cell: Cell) => feed.play.peek()?.revealed.find((square) => square.cell === cell);

  function notice(pointed: Pointing) {
    const { seat, cell } = pointed;
    const holder = pointed.clue ? (squareAt(cell)?.holder ?? seat) : seat;
    const about = {
      player: nameAt(session, seat),
      name: labels[cell]?.name ?? "",
      coordinate: labels[cell]?.coordinate ?? "",
    };
    pointing.value = pointed;
    setTimeout(() => {
      if (pointing.peek() === pointed) pointing.value = undefined;
    }, POINTING_MS);
    if (holder === seat) {
      showNews({ text: t(pointed.clue ? "news-pointed-clue" : "news-pointed", about) });
    } else if (holder !== ownSeat(session)) {
      showNews({ text: t("news-asked", { ...about, holder: nameAt(session, holder) }) });
    } else {
      requests.value = [...requests.peek(), pointed];
      setTimeout(() => (requests.value = requests.peek().filter((other) => other !== pointed)), ASKING_MS);
      showNews({ text: t("news-asked-you", about), wanted: cell });
    }
  }
  useEvents(session.pointed, notice);

  function report(deed: "share" | "point", reply?: Reply) {
    if (reply?.type === "ok") return;
    const cause = reply && (reply.reason ?? reply.code);
    showNews({ text: t(firstMessage(`unsaid-${cause}`) ?? `unsaid-${deed}`) });
  }

  async function share(cell: Cell) {
    const clue = squareAt(cell)?.clue;
    const label = labels[cell];
    if (!clue || !label) return;
    const words = stripMarks(new ClueWriter(theme.words, labels).clue(clue.says));
    const reply = await session.say(quote(round.number, label, words));
    if (reply.type === "ok") requests.value = requests.peek().filter((request) => request.cell !== cell);
    report("share", reply);
  }

  function heard(cell: Cell) {
    const holder = squareAt(cell)?.holder ?? undefined;
    const label = labels[cell];
    return label && holder !== undefined
      ? quoted(session.chat.lines.value, round.number, label, holder)
      : undefined;
  }

  const point = (cell: Cell, clue: boolean) =>
    void session.orderOnce({ do: "point", cell, clue }).then((reply) => report("point", reply));
  const isUnmuted = session.me.value?.muted === false;
  return {
    pointing: pointing.value,
    asked: new Map<Cell, Seat>(requests.value.map(({ cell, seat }) => [cell, seat])),
    heard,
    point: isUnmuted ? point : undefined,
    share: isUnmuted && !session.room.value?.settings.chat_off ? (cell) => void share(cell) : undefined,
  };
}
