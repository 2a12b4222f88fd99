// Talk about the board in a shared round: pointing, asking for a clue and sharing one.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Reply } from "../../../api/connection";
import type { Cell, PlaySnapshot, Seat } from "../../../generated/wire";
import { firstMessage, t } from "../../../i18n/locale";
import { nameAt, ownSeat, participationOf, type InRound } from "../../../multiplayer/round";
import { useEvents } from "../../../play/useEvents";
import { useTheme } from "../../../themes/current";
import { labelSquares } from "../../../themes/labels";
import type { DeductionEvent, DeductionFeed } from "../state/feed";
import type { Pointing, Talk } from "../state/participants";
import type { NewsItem } from "./News";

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

  const describe = ({ seat, cell }: Pick<Pointing, "seat" | "cell">) => ({
    player: nameAt(session, seat),
    name: labels[cell]?.name ?? "",
    coordinate: labels[cell]?.coordinate ?? "",
  });

  function notice(pointed: Pointing) {
    const { seat, cell } = pointed;
    const square = squareAt(cell);
    const holder = pointed.clue && square?.shared_by === undefined ? (square?.holder ?? seat) : seat;
    const about = describe(pointed);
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

  function noticeShared(event: DeductionEvent) {
    if (event.type !== "shared") return;
    requests.value = requests.peek().filter((request) => request.cell !== event.cell);
    if (event.seat !== ownSeat(session)) showNews({ text: t("news-shared", describe(event)) });
  }
  useEvents(feed.latest, noticeShared);

  function report(deed: "share" | "point", reply?: Reply) {
    if (reply?.type === "ok") return;
    const cause = reply && (reply.reason ?? reply.code);
    showNews({ text: t(firstMessage(`unsaid-${cause}`) ?? `unsaid-${deed}`) });
  }

  const share = (cell: Cell) => void session.share(play.play, cell).then((reply) => report("share", reply));
  const point = (cell: Cell, clue: boolean) =>
    void session.orderOnce({ do: "point", cell, clue }).then((reply) => report("point", reply));
  const isUnmuted = session.me.value?.muted === false;
  return {
    pointing: pointing.value,
    asked: new Map<Cell, Seat>(requests.value.map(({ cell, seat }) => [cell, seat])),
    point: isUnmuted ? point : undefined,
    share: participationOf({ session, round }) === "playing" && !play.outcome ? share : undefined,
  };
}
