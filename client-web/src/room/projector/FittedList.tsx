// A list that fills its box: it takes the number of columns at which its items can be largest.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Extent {
  width: number;
  height: number;
}

interface Props {
  label: string;
  class: string;
  /** The room that one item needs, in ems. */
  item: Extent;
  children: ComponentChildren[];
}

/** `em` is the font size in pixels. Of layouts that are equally large, it is the one with the fewest columns. */
function bestFit(box: Extent, item: Extent, count: number) {
  const layouts = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    return { columns, em: Math.min(box.width / columns / item.width, box.height / rows / item.height) };
  });
  return layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
}

export function FittedList({ label, class: kind, item, children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Extent>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setBox({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { columns, em } = bestFit(box, item, children.length);
  const style = { "--across": columns, "--fit": `${em}px`, "--item-height": `${item.height}em` };
  return (
    <div ref={frame} class="fitted-list">
      <ul class={kind} aria-label={label} style={style}>
        {children}
      </ul>
    </div>
  );
}
