// What a report kept: lines of chat, or a board's words. The console shows chat nowhere else.
import type { Report, ReportedLine } from "../generated/wire";
import { capitalise, formatTime } from "./format";
import { Badge } from "./parts";
import { PlayerLink } from "./PlayerLink";

export function Evidence({ report: { kind, lines, words } }: { report: Report }) {
  return (
    <>
      {lines.length > 0 && (
        <ol class="evidence" aria-label="Chat">
          {lines.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </ol>
      )}
      {kind === "member" && lines.length === 0 && <p class="quiet">The report has no chat of theirs.</p>}
      {words.length > 0 && (
        <ul class="evidence" aria-label="The board’s words">
          {words.map(({ field, text }, index) => (
            <li key={index}>
              <span class="quiet">{capitalise(field)}:</span> <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
      {kind === "board" && words.length === 0 && <p class="quiet">Its maker wrote no words on the board.</p>}
    </>
  );
}

function Line({ line: { player, name, text, said_at, in_team, reported } }: { line: ReportedLine }) {
  return (
    <li class={reported ? "reported" : undefined}>
      {reported && <Badge text="Reported" bad />}
      <span class="quiet">
        {formatTime(said_at)} <PlayerLink id={player} name={name} />
        {in_team && " to their team"}:
      </span>{" "}
      <bdi>{text}</bdi>
    </li>
  );
}
