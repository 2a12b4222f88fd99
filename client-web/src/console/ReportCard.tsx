// One report: who and what it is about, its evidence, and the actions that fit it.
import type { Report, ReportKind } from "../generated/wire";
import { ActionButton } from "../ui/ActionButton";
import { hashOf } from "./address";
import { api } from "./api";
import { Evidence } from "./Evidence";
import { formatInstant, isolate } from "./format";
import {
  BanButton,
  ClearChatButton,
  outcomeOf,
  WithdrawBoardButton,
  type OnDone,
} from "./moderation-buttons";
import { Badge } from "./parts";
import { PlayerBadges, PlayerLink } from "./PlayerLink";
import { RenameButton } from "./RenameButton";
import { reportCount } from "./report-count";
import { Toolbar, type OnChange } from "./Toolbar";

const SUBJECTS: Record<ReportKind, string> = {
  name: "The name",
  member: "The member",
  chat: "A line of chat by",
  board: "A board by",
};

interface Props {
  report: Report;
  heading?: "h2" | "h3";
  onPlayerChange: OnChange;
  onResolution?: (resolved: boolean) => void;
}

export function ReportCard({ report, heading: Heading = "h2", onPlayerChange, onResolution }: Props) {
  const { kind, name, player, board, resolved } = report;

  async function toggle(onDone: OnDone) {
    const reply = await api.resolve(report.id, { resolved: !resolved });
    void reportCount.refresh();
    onResolution?.(!resolved);
    const state = resolved ? "open" : "resolved";
    await onDone(outcomeOf(reply, `The report is now ${state}.`, `the report was already ${state}.`));
  }

  return (
    <article class="card report" aria-label={`${SUBJECTS[kind]} ${isolate(name)}`}>
      <header class="row">
        <Heading>
          {SUBJECTS[kind]} <PlayerLink id={player.id} name={name} />
        </Heading>
        <span>
          <PlayerBadges player={player} />
          {resolved && <Badge text="Resolved" />}
        </span>
      </header>
      <Circumstances report={report} />
      <Evidence report={report} />
      <Toolbar onChange={onPlayerChange}>
        {(onDone) => (
          <>
            {kind === "board" && board && <WithdrawBoardButton board={board} onDone={onDone} />}
            {(kind === "chat" || kind === "member") && <ClearChatButton player={player} onDone={onDone} />}
            {kind !== "board" && <RenameButton player={player} onDone={onDone} />}
            <BanButton player={player} onDone={onDone} />
            <ActionButton
              slim
              primary={!resolved}
              label={resolved ? "Reopen" : "Resolve"}
              work={() => toggle(onDone)}
            />
          </>
        )}
      </Toolbar>
    </article>
  );
}

function Circumstances({ report }: { report: Report }) {
  const { name, player, reporter, reason, room, board, made_at, expires_at } = report;
  return (
    <dl class="facts">
      {player.name !== name && (
        <>
          <dt>Account</dt>
          <dd>
            <bdi>{player.name}</bdi>
          </dd>
        </>
      )}
      <dt>Reporter</dt>
      <dd>{reporter ? <PlayerLink id={reporter.id} name={reporter.name} /> : "A deleted account"}</dd>
      {reporter && (
        <>
          <dt>Reason</dt>
          <dd>{reason ? <bdi>{reason}</bdi> : <span class="quiet">None given</span>}</dd>
        </>
      )}
      {room && (
        <>
          <dt>Room</dt>
          <dd>
            <a href={hashOf("rooms", room)}>{room}</a>
          </dd>
        </>
      )}
      {board && (
        <>
          <dt>Board</dt>
          <dd>
            <code>{board}</code>
          </dd>
        </>
      )}
      <dt>Made</dt>
      <dd>{formatInstant(made_at)}</dd>
      <dt>Expires</dt>
      <dd>{formatInstant(expires_at)}</dd>
    </dl>
  );
}
