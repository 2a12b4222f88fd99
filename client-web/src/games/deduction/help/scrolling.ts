// Scrolls the clues or the notices over them, and only that: `scrollIntoView` could move the board under a finger.

export function bringIntoView(item?: Element | null) {
  const list = item?.closest(".clues, .notices");
  if (!item || !list) return;
  const inner = item.getBoundingClientRect();
  const outer = list.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(item).scrollMarginTop);
  list.scrollTop += Math.min(inner.top - outer.top - covered, Math.max(0, inner.bottom - outer.bottom));
}
