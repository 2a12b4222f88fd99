// Notices that the server has become newer than this page.
import { signal } from "@preact/signals";
import type { Message } from "../generated/wire";
import { isKnownMessage } from "./known-messages";

/**
 * `superseded`: a newer build is out, but this one still works.
 * `incompatible`: it has received something that it cannot show.
 */
export const pageVersion = signal<"current" | "superseded" | "incompatible">("current");

/**
 * Identifies a build. The entry script's name has a content hash, which covers every chunk that it can load.
 */
const scriptOf = (page: Document) => page.querySelector('script[type="module"]')?.getAttribute("src");

export async function checkForUpgrade() {
  const served = await fetch("/", { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : ""))
    // A server that cannot be reached says nothing about its version.
    .catch(() => "");
  const script = scriptOf(new DOMParser().parseFromString(served, "text/html"));
  if (script && script !== scriptOf(document) && pageVersion.peek() === "current")
    pageVersion.value = "superseded";
}

export function checkMessage(message: Message) {
  if (!isKnownMessage(message)) pageVersion.value = "incompatible";
}

/** Why a lazy chunk failed to load. */
export const loadFailureCause = () => (pageVersion.value === "current" ? "unreachable" : "outdated");

/** An upgrade removes the old chunks, so check for one whenever a chunk fails to load. */
export function watchUpgrades() {
  addEventListener("vite:preloadError", () => void checkForUpgrade());
}
