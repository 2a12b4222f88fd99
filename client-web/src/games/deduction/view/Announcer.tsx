// Reads each move and each new clue or remark to a screen reader.
import { t } from "../../../i18n/locale";
import { EventAnnouncer } from "../../../play/EventAnnouncer";
import { memberAt } from "../../../play/members";
import type { DeductionEvent, DeductionFeed } from "../state/feed";
import type { Participants } from "../state/participants";
import type { ShownSquare } from "../state/squares";
import type { ClueWriter } from "../wording/clue-writer";
import { stripMarks } from "../wording/marks";

interface Props {
  feed: DeductionFeed;
  squares: readonly ShownSquare[];
  writer: ClueWriter;
  participants?: Participants;
}

export function Announcer(props: Props) {
  return <EventAnnouncer latest={props.feed.latest} word={(event) => announcement(event, props)} />;
}

function announcement(event: DeductionEvent, { squares, writer, participants }: Props): string {
  if (event.type === "hand_passed") return "";
  if (event.type === "finished") return event.solved ? t("finish-title", { mistakes: event.mistakes }) : "";
  const friend = participants?.members.find(({ seat }) => seat === event.seat && seat !== participants.seat);
  // The hint itself is announced where it shows.
  if (event.type === "hinted") return friend ? t("announce-hinted", { player: friend.name }) : "";
  // The news says who has shared it.
  if (event.type === "shared")
    return friend && event.clue ? t("announce-clue", { clue: stripMarks(writer.clue(event.clue.says)) }) : "";
  const name = stripMarks(writer.name(event.cell));
  // A player's own mistake is announced in its notice.
  if (event.type === "mistake") return friend ? t("announce-mistake", { player: friend.name, name }) : "";
  const holder = memberAt(participants?.members, event.holder);
  return [
    t("announce-revealed", { name, state: stripMarks(writer.state(event.cell, event.state)) }),
    friend && t("square-by", { player: friend.name }),
    event.clue && t("announce-clue", { clue: stripMarks(writer.clue(event.clue.says, event.cell)) }),
    !event.clue && !holder && t("square-remark", { line: squares[event.cell]?.line ?? "" }),
    holder && t(event.clue ? "square-own" : "square-held", { player: holder.name }),
  ]
    .filter(Boolean)
    .join(" ");
}
