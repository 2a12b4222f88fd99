// Ties each state's mark and answer to the noun that clues use for it, so that none rests on colour alone.
import { StateMark } from "../../../themes/Artwork";
import { useTheme } from "../../../themes/current";
import { STATES } from "../state/squares";
import type { ClueWriter } from "../wording/clue-writer";
import { MarkedText } from "../wording/MarkedText";

export function StateKey({ writer }: { writer: ClueWriter }) {
  const { words } = useTheme();
  return (
    <p class="state-key">
      {STATES.map((state) => (
        <span>
          <StateMark state={state} /> {words.format(`state-${state}.label`)}:{" "}
          <MarkedText text={writer.stateNoun(state, 2)} />{" "}
        </span>
      ))}
    </p>
  );
}
