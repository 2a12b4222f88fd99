// Lays out one play of Mystery. The field lies between the newest hint and the newest guess.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { client } from "../api/client";
import { useCues } from "../cues/useCues";
import type { Member, MysterySnapshot } from "../generated/wire";
import { t } from "../i18n/locale";
import { memberAt } from "../play/company";
import { Log } from "../play/Log";
import type { MysteryEvent, MysteryFeed } from "./feed";
import { GuessField } from "./GuessField";
import { GuessList } from "./GuessList";
import { Hints } from "./Hints";
import { countryName } from "./names";
import { Result } from "./Result";
import { Rules } from "./Rules";
import { wordFeedback, wordHint } from "./words";

interface Props {
  play: MysterySnapshot;
  feed: MysteryFeed;
  title: string;
  /** Those who share the guesses. */
  members?: readonly Member[];
  /** Why this page may not guess. */
  barred?: string;
  /** For the end of the heading. */
  tools?: ComponentChildren;
  above?: ComponentChildren;
  /** For the foot of the result. */
  next?: ComponentChildren;
}

const guessesLeft = (play: MysterySnapshot) => play.max_guesses - play.guesses.length;

export function Riddle({ play, feed, title, members, barred, tools, above, next }: Props) {
  const guesses = client.value?.guesses;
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
            <Result play={play} outcome={play.outcome}>
              {next}
            </Result>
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
          {play.guesses.length === 0 && !play.outcome && <Rules />}
        </div>
      </div>
      <Log latest={feed.latest} word={(event) => announcement(event, feed.play.peek() ?? play, members)} />
    </div>
  );
}

/** The end is announced by its heading, which takes the focus. */
function announcement(event: MysteryEvent, play: MysterySnapshot, members?: readonly Member[]): string {
  if (event.type !== "guessed" || !event.hint) return "";
  const [country, player] = [countryName(event.country), memberAt(members, event.seat)?.name];
  return [
    player ? t("mystery-wrong.by", { country, player }) : t("mystery-wrong", { country }),
    t("mystery-new-hint", { hint: wordHint(event.hint) }),
    wordFeedback(event),
    `${t("mystery-left", { count: guessesLeft(play) })}.`,
  ].join(" ");
}
