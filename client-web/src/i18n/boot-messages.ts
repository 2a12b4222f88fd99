// The messages for a failed start-up.
// Every language's are inlined in the script, since no other file may have loaded.
import { MessageBundle } from "./message-bundle";

const sources = import.meta.glob<string>("./languages/*/boot-error.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const bootMessages = (language: string) =>
  new MessageBundle(language, [sources[`./languages/${language}/boot-error.ftl`] ?? ""]);
