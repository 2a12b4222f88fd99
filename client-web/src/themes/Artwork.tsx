// Draws a theme's symbols.
import type { State, Tag } from "../generated/wire";
import { useTheme } from "./current";
import type { Look } from "./labels";

export function Picture({ tag, look }: { tag: Tag; look: Look }) {
  const { id } = useTheme();
  return (
    <svg class={look.mirrored ? "picture mirrored" : "picture"} data-scheme={look.scheme} aria-hidden="true">
      <use href={`#${id}-tag-${tag}-${look.pose}`} />
    </svg>
  );
}

export function StateMark({ state }: { state: State }) {
  const { id } = useTheme();
  return (
    <svg class="state-mark" aria-hidden="true">
      <use href={`#${id}-state-${state}`} />
    </svg>
  );
}
