// The guesses so far, newest first, each compared with the hidden country.
import type { Color, Guess, Member, MysterySnapshot } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { memberAt } from "../../play/members";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { countryName } from "./country-names";
import { Flag } from "./Flag";
import { Swatch } from "./Sketch";
import { colorName, traitsOf, wordFeedback } from "./wording";

/** With `members`, each guess says who made it. */
export function GuessList({ play, members }: { play: MysterySnapshot; members?: readonly Member[] }) {
  if (play.guesses.length === 0) return null;
  return (
    <ol class="guesses" reversed aria-label={t("mystery-guesses")}>
      {[...play.guesses].reverse().map((guess) => (
        <Row key={guess.country} guess={guess} by={memberAt(members, guess.seat)} />
      ))}
    </ol>
  );
}

function Row({ guess, by }: { guess: Guess; by?: Member }) {
  const { country, correct, similarity } = guess;
  const color = (same: boolean) => (color: Color) => (
    <Chip same={same} color={color} name={colorName(color)} />
  );
  return (
    <li data-correct={correct || undefined}>
      <Flag country={country} />
      <div class="guess-name">
        <b>{countryName(country)}</b>
        {by && (
          <small>
            <Avatar member={by} /> <bdi>{t("mystery-by", { player: by.name })}</bdi>
          </small>
        )}
      </div>
      <p class="similarity" aria-hidden={!correct}>
        {correct ? (
          <b>{t("feedback-correct")}</b>
        ) : (
          <>
            <b>{similarity}%</b> <small>{t("feedback-similarity")}</small>
          </>
        )}
      </p>
      {!correct && (
        <>
          <p class="unseen">{wordFeedback(guess)}</p>
          <div class="chips" aria-hidden="true">
            {guess.shared_colors.map(color(true))}
            {guess.other_colors.map(color(false))}
          </div>
          <div class="chips" aria-hidden="true">
            {traitsOf(guess).map(({ name, same }) => (
              <Chip same={same} name={name} />
            ))}
          </div>
        </>
      )}
    </li>
  );
}

function Chip({ same, name, color }: { same: boolean; name: string; color?: Color }) {
  return (
    <span class="chip" data-same={same}>
      <Icon name={same ? "dim" : "erase"} />
      {color && <Swatch color={color} />}
      {name}
    </span>
  );
}
