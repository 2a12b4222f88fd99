// Says that the page could not start. Its words come with the script, since no other file may have arrived.
import { Phrasebook } from "../wording/phrasebook";

const sources = import.meta.glob<string>("../wording/languages/*/unstarted.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function Unstarted({ language }: { language: string }) {
  const words = new Phrasebook(language, [sources[`../wording/languages/${language}/unstarted.ftl`] ?? ""]);
  // A browser remembers a module that it failed to fetch, so only a reload tries again.
  return (
    <main class="booting">
      <div class="stack" role="alert">
        <h1>{words.say("unstarted.title")}</h1>
        <p>{words.say("unstarted")}</p>
        <button onClick={() => location.reload()}>{words.say("unstarted.again")}</button>
      </div>
    </main>
  );
}
