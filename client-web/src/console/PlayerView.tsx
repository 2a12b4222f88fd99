// One player: their account, what an operator can do to it, and their reports, boards, rooms and results.
import type { PlayerFile } from "../generated/wire";
import { api } from "./api";
import { LatestStatus } from "./feedback";
import { formatCount, formatInstant, formatNumber } from "./format";
import { BanButton, ClearChatButton, WithdrawBoardsButton } from "./moderation-buttons";
import { Card, Title } from "./parts";
import { PlayerBoards } from "./PlayerBoards";
import { PlayerResults, PlayerRooms } from "./PlayerHistory";
import { PlayerBadges } from "./PlayerLink";
import { RenameButton } from "./RenameButton";
import { ReportCard } from "./ReportCard";
import { Toolbar } from "./Toolbar";
import { useLatest } from "./useLatest";

export function PlayerView({ id }: { id: string }) {
  const latest = useLatest(() => api.player(id));
  const file = latest.result;
  return (
    <>
      <div class="row player-head">
        <Title text={file?.player.name ?? "Player"} />
        <span>{file && <PlayerBadges player={file.player} />}</span>
      </div>
      <LatestStatus latest={latest} what="the player" />
      {file && (
        <>
          <Account file={file} onChange={latest.refresh} />
          <Card title="Reports about them">
            {file.reports.length === 0 && <p class="quiet">No report about them is kept.</p>}
            {file.reports.map((report) => (
              <ReportCard key={report.id} report={report} heading="h3" onPlayerChange={latest.refresh} />
            ))}
          </Card>
          <PlayerBoards boards={file.boards} onChange={latest.refresh} />
          <PlayerRooms rooms={file.rooms} />
          <PlayerResults plays={file.plays} />
        </>
      )}
    </>
  );
}

function Account({ file, onChange }: { file: PlayerFile; onChange: () => Promise<void> }) {
  const { player, chat_lines, reports_made } = file;
  return (
    <Card title="Account">
      <dl class="facts">
        <dt>Id</dt>
        <dd>
          <code>{player.id}</code>
        </dd>
        <dt>First came</dt>
        <dd>{formatInstant(player.created_at)}</dd>
        <dt>Chat</dt>
        <dd>{formatCount(chat_lines, "line")} kept. Only a report shows chat.</dd>
        <dt>Reports made</dt>
        <dd>{formatNumber(reports_made)}</dd>
      </dl>
      {player.banned && player.guest && (
        <p class="remark">
          A banned guest is erased 30 days after the ban. Lifting it restores their results and boards for 30
          days, but not their access.
        </p>
      )}
      <Toolbar onChange={onChange}>
        {(onDone) => (
          <>
            <RenameButton player={player} onDone={onDone} />
            <BanButton player={player} onDone={onDone} />
            <ClearChatButton player={player} onDone={onDone} />
            <WithdrawBoardsButton player={player} onDone={onDone} />
          </>
        )}
      </Toolbar>
    </Card>
  );
}
