// A room's timeline, a round at a time. The address names the round, or else it follows the latest.
import type { RoomFile, TimelineRound } from "../generated/wire";
import { address, hashOf, replaceHash } from "./address";
import { api } from "./api";
import { LatestStatus } from "./feedback";
import { formatInstant } from "./format";
import { Card } from "./parts";
import { queryOf } from "./query";
import { FOLLOW_EVERY_MS, TimelineEntries } from "./TimelineEntries";
import { useLive } from "./useLatest";

/** For an earlier round, or a room that is not loaded. */
const IDLE_EVERY_MS = 30_000;

const parseRound = (text: string | null) => (text && /^\d{1,9}$/.test(text) ? Number(text) : undefined);

export function RoomTimeline({ file: { room, actors, state } }: { file: RoomFile }) {
  const chosen = parseRound(address.value.query.get("round"));
  const latestRound = state?.round?.number ?? 0;
  const isLatest = chosen === undefined || chosen === latestRound;
  const everyMs = isLatest && actors.length > 0 ? FOLLOW_EVERY_MS : IDLE_EVERY_MS;
  const latest = useLive(() => api.roomTimeline(room, chosen), everyMs, chosen);
  const timeline = latest.result;
  const hashFor = (round?: number) => hashOf("rooms", room) + queryOf({ round });

  /** The next round must not replace the one that is being read. */
  function pin() {
    if (chosen === undefined) replaceHash(hashFor(timeline?.round));
  }

  return (
    <Card title="Timeline">
      <RoundPicker
        rounds={timeline?.rounds ?? []}
        chosen={chosen}
        onChoose={(round) => (location.hash = hashFor(round))}
      />
      <LatestStatus latest={latest} what="the timeline" />
      {timeline && <TimelineEntries key={timeline.round} timeline={timeline} onRead={pin} />}
      {!isLatest && (
        <p>
          <a href={hashFor()}>Follow the latest round</a>
        </p>
      )}
    </Card>
  );
}

interface PickerProps {
  rounds: TimelineRound[];
  chosen: number | undefined;
  onChoose: (round?: number) => void;
}

/** A drop-down, since a public room may have hundreds of rounds. */
function RoundPicker({ rounds, chosen, onChoose }: PickerProps) {
  return (
    <label class="field">
      Round
      <select
        value={chosen ?? ""}
        onChange={({ currentTarget }) => onChoose(parseRound(currentTarget.value))}
      >
        <option value="">Follow the latest</option>
        <option value={0}>Before the first round</option>
        {rounds.map(({ number, title, started_at }) => (
          <option key={number} value={number}>
            Round {number}: {title}, {formatInstant(started_at)}
          </option>
        ))}
      </select>
    </label>
  );
}
