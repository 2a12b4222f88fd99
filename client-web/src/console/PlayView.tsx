// One play: its actor, if it is among those that the overview lists, and its timeline.
import { Actors } from "./Actors";
import { api } from "./api";
import { LatestStatus } from "./feedback";
import { Card, Title } from "./parts";
import { overview } from "./polling";
import { FOLLOW_EVERY_MS, TimelineEntries } from "./TimelineEntries";
import { useLive } from "./useLatest";

export function PlayView({ play }: { play: string }) {
  const timeline = useLive(() => api.playTimeline(play), FOLLOW_EVERY_MS);
  const actors = overview.value?.actors.filter((actor) => actor.play === play) ?? [];
  return (
    <>
      <Title text={`Play ${play}`} />
      <Card title="Timeline">
        <LatestStatus latest={timeline} what="the timeline" />
        {timeline.result && <TimelineEntries timeline={timeline.result} />}
      </Card>
      {actors.length > 0 && (
        <Card title="Actor">
          <Actors actors={actors} />
        </Card>
      )}
    </>
  );
}
