// What became of the last tap if it did not simply count, and the way to its counter-example.
import type { RefusalCode } from "../../../generated/wire";
import { firstMessage, t } from "../../../i18n/locale";
import type { HelpState } from "../help/help-state";
import { oppositeOf } from "../help/tallies";
import type { Tap } from "../state/taps";
import type { ClueWriter } from "../wording/clue-writer";
import { MarkedText } from "../wording/MarkedText";

interface Props {
  checking?: Tap;
  refused?: { tap: Tap; code: RefusalCode };
  /** A mistake that has a counter-example: one just made, or an earlier one on the chosen square. */
  doubted?: Tap;
  helpState: HelpState;
  /** In split clues the server judges by more than this player's hand, so messages have a `-split` variant. */
  split?: boolean;
  writer: ClueWriter;
}

export function TapNotice({ checking, refused, doubted, helpState: { disprovedTap }, split, writer }: Props) {
  const disproved = !!doubted && disprovedTap.value === doubted.id;
  function about(id: string, { cell, state }: Tap) {
    const message = (split ? firstMessage(`${id}-split`, id) : firstMessage(id)) ?? "tap-refused";
    return t(message, { name: writer.name(cell), state: writer.state(cell, state) });
  }

  function notice() {
    if (checking) return about("tap-checking", checking);
    if (disproved) return about("counter-example", { ...doubted, state: oppositeOf(doubted.state) });
    if (refused) return about(`tap-${refused.code}`, refused.tap);
    return doubted && about("tap-earlier", doubted);
  }

  const said = notice();
  return (
    <div
      class={said ? "tap-notice" : "unseen"}
      data-refused={checking ? undefined : refused?.code}
      data-disproved={disproved || undefined}
    >
      <p role="status">{said && <MarkedText text={said} />}</p>
      {doubted && (
        <button class="tool urged" onClick={() => (disprovedTap.value = disproved ? undefined : doubted.id)}>
          {t(disproved ? "counter-example-close" : "counter-example-open")}
        </button>
      )}
    </div>
  );
}
