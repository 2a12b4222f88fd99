// The whole screen of a Mystery play. The field lies between the newest hint and the newest guess.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Member, MysterySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { EventAnnouncer } from "../../play/EventAnnouncer";
import { memberAt } from "../../play/members";
import { useCues } from "../../play/useCues";
import { countryName } from "./country-names";
import type { MysteryEvent, MysteryFeed } from "./feed";
import { playerGuesses } from "./guesses";
import { GuessField } from "./GuessField";
import { GuessList } from "./GuessList";
import { Hints } from "./Hints";
import { MysteryResult } from "./MysteryResult";
import { BriefRules } from "./MysteryRules";
import { wordFeedback, wordHint } from "./wording";

interface Props {
  play: MysterySnapshot;
  feed: MysteryFeed;
  title: string;
  /** The room's members, in a round whose guesses are shared. */
  members?: readonly Member[];
  /** Why this page may not guess. */
  barred?: string;
  /** Shown at the end of the heading. */
  tools?: ComponentChildren;
  above?: ComponentChildren;
  /** Shown at the foot of the result. */
  next?: ComponentChildren;
}

const guessesLeft = (play: MysterySnapshot) => play.max_guesses - play.guesses.length;

export function MysteryView({ play, feed, title, members, barred, tools, above, next }: Props) {
  const guesses = playerGuesses.value;
  const guessing = useRef<HTMLDivElement>(null);
  useCues(feed.latest, () => guessing.current);
  return (
    <div class="riddle">
      <header>
        <h1>{title}</h1>
        {tools}
      </header>
      {above}
      <div class="riddle-columns">
        <div class="stack">
          {play.outcome && (
            <MysteryResult play={play} outcome={play.outcome}>
              {next}
            </MysteryResult>
          )}
          {!play.outcome && (
            <p class="riddle-question">
              <span class="quiet">{t("mystery-question")}</span>{" "}
              <b>{t("mystery-left", { count: guessesLeft(play) })}</b>
            </p>
          )}
          <Hints play={play} />
        </div>
        <div ref={guessing} class="riddle-guessing">
          {!play.outcome &&
            (barred ? <p class="card">{barred}</p> : guesses && <GuessField play={play} guesses={guesses} />)}
          <GuessList play={play} members={members} />
          {play.guesses.length === 0 && !play.outcome && <BriefRules />}
        </div>
      </div>
      <EventAnnouncer
        latest={feed.latest}
        word={(event) => announcement(event, feed.play.peek() ?? play, members)}
      />
    </div>
  );
}

/**
 * What a screen reader says of a wrong guess.
 * The end of the play is announced by its heading, which takes the focus.
 */
function announcement(event: MysteryEvent, play: MysterySnapshot, members?: readonly Member[]): string {
  if (event.type !== "guessed" || !event.hint) return "";
  const country = countryName(event.country);
  const player = memberAt(members, event.seat)?.name;
  return [
    player ? t("mystery-wrong.by", { country, player }) : t("mystery-wrong", { country }),
    t("mystery-new-hint", { hint: wordHint(event.hint) }),
    wordFeedback(event),
    `${t("mystery-left", { count: guessesLeft(play) })}.`,
  ].join(" ");
}
