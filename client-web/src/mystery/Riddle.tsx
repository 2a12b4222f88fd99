// Lays out one play of Mystery. The field lies between the newest hint and the newest guess.
import type { ComponentChildren } from "preact";
import { client } from "../connection/client";
import type { Member, MysterySnapshot } from "../generated/wire";
import { memberAt } from "../play/company";
import { t } from "../wording/language";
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

export function Riddle({ play, feed, title, members, barred, tools, above, next }: Props) {
  const guesses = client.value?.guesses;
  const left = play.max_guesses - play.guesses.length;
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
              <span class="quiet">{t("mystery-question")}</span> <b>{t("mystery-left", { count: left })}</b>
            </p>
          )}
          <Hints play={play} />
        </div>
        <div class="riddle-guessing">
          {!play.outcome &&
            (barred ? <p class="card">{barred}</p> : guesses && <GuessField play={play} guesses={guesses} />)}
          <GuessList play={play} members={members} />
          {play.guesses.length === 0 && !play.outcome && <Rules />}
        </div>
      </div>
      <div class="unseen" role="log">
        <p key={play.seq}>{announcement(feed.latest.value, left, members)}</p>
      </div>
    </div>
  );
}

/** The end is announced by its heading, which takes the focus. */
function announcement(event: MysteryEvent | undefined, left: number, members?: readonly Member[]): string {
  if (event?.type !== "guessed" || !event.hint) return "";
  const [country, player] = [countryName(event.country), memberAt(members, event.seat)?.name];
  return [
    player ? t("mystery-wrong.by", { country, player }) : t("mystery-wrong", { country }),
    t("mystery-new-hint", { hint: wordHint(event.hint) }),
    wordFeedback(event),
    `${t("mystery-left", { count: left })}.`,
  ].join(" ");
}
