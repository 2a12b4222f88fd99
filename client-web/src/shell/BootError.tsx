// Says that the page could not start. Its words come with the script, since no other file may have arrived.
import { bootMessages } from "../i18n/boot-messages";

export function BootError({ language }: { language: string }) {
  const words = bootMessages(language);
  // A browser remembers a module that it failed to fetch, so only a reload tries again.
  return (
    <main class="booting">
      <div class="stack" role="alert">
        <h1>{words.format("boot-error.title")}</h1>
        <p>{words.format("boot-error")}</p>
        <button onClick={() => location.reload()}>{words.format("boot-error.again")}</button>
      </div>
    </main>
  );
}
