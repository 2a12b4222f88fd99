// A dialog that outlives the part of the page that opened it. It goes when the address changes.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { route } from "../browser/route";

export const overlay = signal<VNode>();

export const closeOverlay = () => void (overlay.value = undefined);

route.subscribe(closeOverlay);

export const Overlay = () => overlay.value ?? null;
