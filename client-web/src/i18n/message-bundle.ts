// Fluent messages in one language. An id may name an attribute, as in `state-0.label`.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

export type MessageArgs = Record<string, FluentVariable>;

/** Messages as code, by id. Null takes a message away. What they return is never read as Fluent. */
export type Overrides = Record<string, ((args: MessageArgs) => string) | null>;

export class MessageBundle {
  constructor(
    readonly language: string,
    sources: readonly string[],
    private readonly bundle = new FluentBundle(language, { useIsolating: false }),
    private readonly overrides: Overrides = {},
  ) {
    this.add(sources);
  }

  /** The same messages, but for `overrides`. They do not reach a message that another refers to by its id. */
  overridden(overrides: Overrides): MessageBundle {
    return new MessageBundle(this.language, [], this.bundle, overrides);
  }

  /** A later source overrides an earlier one, so a theme can reword any clue. */
  add(sources: readonly string[]) {
    for (const source of sources)
      this.bundle.addResource(new FluentResource(source), { allowOverrides: true });
  }

  has(id: string): boolean {
    return id in this.overrides ? this.overrides[id] !== null : this.pattern(id) !== undefined;
  }

  /** The grammatical gender of a noun, or "" if it has none. */
  gender(noun: string): string {
    return this.has(`${noun}.gender`) ? this.format(`${noun}.gender`) : "";
  }

  /** Formats the first of these messages that exists. */
  formatFirst(ids: readonly string[], args?: MessageArgs): string {
    return this.format(ids.find((id) => this.has(id)) ?? ids.join(" or "), args);
  }

  /**
   * Formats a message. An error in a translation is logged and shown,
   * not thrown, since it must not take the page down.
   */
  format(id: string, args?: MessageArgs): string {
    const override = this.overrides[id];
    if (override) return override(args ?? {});
    const pattern = this.pattern(id);
    const errors: Error[] = pattern === undefined ? [new Error("there is no such message")] : [];
    const text = pattern === undefined ? `{${id}}` : this.bundle.formatPattern(pattern, args, errors);
    if (errors.length > 0) console.error(`Cannot word ${id} in ${this.language}:`, ...errors);
    return text;
  }

  private pattern(id: string) {
    const [name = "", attribute] = id.split(".");
    const message = this.bundle.getMessage(name);
    return (attribute === undefined ? message?.value : message?.attributes[attribute]) ?? undefined;
  }
}
