// The screen for a failed start-up. It needs no theme and no loaded locale.
import { bootMessages } from "../i18n/boot-messages";

export function BootError({ language }: { language: string }) {
  const words = bootMessages(language);
  // A browser caches a failed module import, so only a reload can retry.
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
