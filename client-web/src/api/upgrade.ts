// Notices that the server has become newer than this page.
import { signal } from "@preact/signals";
import type { Message } from "../generated/wire";
import { isKnownMessage } from "./known-messages";

/** `superseded` can go on for now. `lost` has been sent something that it cannot show. */
export const pageVersion = signal<"current" | "superseded" | "incompatible">("current");

/** A script's name holds a hash of itself and of every file that it can ask for. */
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

/** Why a part of the client did not load. */
export const loadFailureCause = () => (pageVersion.value === "current" ? "unreachable" : "outdated");

/** An upgrade takes the old files away, so any that fails to load is a reason to ask. */
export function watchUpgrades() {
  addEventListener("vite:preloadError", () => void checkForUpgrade());
}
