// Reads each move and each new clue to a screen reader.
import { t } from "../i18n/locale";
import type { ClueWriter } from "../wording/clues";
import { plain } from "../wording/marks";
import { memberAt, type Company } from "./company";
import type { Feed, PlayEvent } from "./feed";
import { Log } from "./Log";

interface Props {
  feed: Feed;
  writer: ClueWriter;
  company?: Company;
}

export function Announcer(props: Props) {
  return <Log latest={props.feed.latest} word={(event) => announcement(event, props)} />;
}

function announcement(event: PlayEvent, { writer, company }: Props): string {
  if (event.type === "hand_passed") return "";
  if (event.type === "finished") return event.solved ? t("finish-title", { mistakes: event.mistakes }) : "";
  const friend = company?.members.find(({ seat }) => seat === event.seat && seat !== company.seat);
  // The hint itself is announced where it shows.
  if (event.type === "hinted") return friend ? t("announce-hinted", { player: friend.name }) : "";
  const name = plain(writer.name(event.cell));
  // A player's own mistake is announced beside the answers.
  if (event.type === "mistake") return friend ? t("announce-mistake", { player: friend.name, name }) : "";
  const holder = memberAt(company?.members, event.holder);
  return [
    t("announce-revealed", { name, state: plain(writer.state(event.cell, event.state)) }),
    friend && t("square-by", { player: friend.name }),
    event.clue && t("announce-clue", { clue: plain(writer.clue(event.clue.says)) }),
    holder && t(event.clue ? "square-own" : "square-held", { player: holder.name }),
  ]
    .filter(Boolean)
    .join(" ");
}
