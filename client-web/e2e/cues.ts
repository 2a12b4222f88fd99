// Notes the sounds and shakes that a page makes.
import type { Page } from "@playwright/test";

/** Runs in the page. A tune is noted by where it goes and its length, and a shake by what it moves. */
function listen() {
  const cues: string[] = [];
  const pitches = new WeakMap<AudioParam, number[]>();
  function spy<Target extends object>(
    target: Target,
    method: keyof Target,
    note: (self: Target, first: unknown) => void,
  ) {
    target[method] = new Proxy(target[method] as (...args: unknown[]) => unknown, {
      apply(real, self: Target, args: unknown[]) {
        note(self, args[0]);
        return Reflect.apply(real, self, args);
      },
    }) as Target[keyof Target];
  }
  spy(AudioParam.prototype, "setValueAtTime", (param, value) =>
    pitches.set(param, [...(pitches.get(param) ?? []), Number(value)]),
  );
  spy(OscillatorNode.prototype, "start", ({ frequency }) => {
    const tune = pitches.get(frequency)!;
    cues.push(`${tune.length} notes ${tune[0]! < tune.at(-1)! ? "up" : "down"}`);
  });
  spy(Element.prototype, "animate", ({ className, localName }) =>
    cues.push(`shake ${className || localName}`),
  );
  Object.assign(window, { cues });
}

/** Returns a way to take the cues made since it was last called. */
export async function noteCues(page: Page) {
  await page.addInitScript(listen);
  return () => page.evaluate(() => (window as unknown as { cues: string[] }).cues.splice(0));
}
