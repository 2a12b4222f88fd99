// The warnings that every view shows: a damaged database, and a server that does not answer.
import { capitalise } from "./format";
import { outage, overview } from "./polling";

export function Alerts() {
  // Nodes that share a database may all report the same damage.
  const damages = new Set(overview.value?.nodes.flatMap(({ damage }) => damage ?? []));
  return (
    <>
      {[...damages].map((damage) => (
        <p key={damage} class="remark danger" role="alert">
          <strong>The database is damaged.</strong> {capitalise(damage)}
        </p>
      ))}
      {outage.value && (
        <p class="remark stale" role="alert">
          <strong>These figures are out of date.</strong> {outage.value} The console keeps trying.
        </p>
      )}
    </>
  );
}
