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
  /** The ways that one item can be laid out, as the room that each needs in ems. */
  shapes: Extent[];
  children: ComponentChildren[];
}

/** `em` is the font size in pixels. Of layouts that are equally large, it is the one with the fewest columns. */
function bestFit(box: Extent, shapes: readonly Extent[], count: number) {
  const layouts = shapes.flatMap((item, shape) =>
    Array.from({ length: count }, (_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(count / columns);
      const em = Math.min(box.width / columns / item.width, box.height / rows / item.height);
      return { shape, item, columns, em };
    }),
  );
  return layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
}

export function FittedList({ label, class: kind, shapes, children }: Props) {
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
  const { shape, item, columns, em } = bestFit(box, shapes, Math.max(1, children.length));
  const style = {
    "--across": columns,
    "--shape": shape + 1,
    "--fit": `${em}px`,
    "--item-height": `${item.height}em`,
  };
  return (
    <div ref={frame} class="fitted-list">
      <ul class={kind} aria-label={label} style={style}>
        {children}
      </ul>
    </div>
  );
}
