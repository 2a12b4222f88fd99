// The combobox in which a country is named.
import { signal } from "@preact/signals";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { claimFocus } from "../../browser/focus";
import { syncWithSessionStorage } from "../../browser/session-state";
import type { Country, MysterySnapshot, PlayId } from "../../generated/wire";
import { firstMessage, t } from "../../i18n/locale";
import { countryName } from "./country-names";
import type { Guesses } from "./guesses";
import { moveHighlight, onSubmit, whileTyping, type Suggestions } from "./suggestions";

const NOTHING: Suggestions = { countries: [] };

/**
 * On a touch screen the keyboard covers the hints,
 * so the field is not focused automatically, and blurs after a guess.
 */
const isTouched = () => matchMedia("(pointer: coarse)").matches;

/** The text being typed, which survives a reload. */
function keptDraft(play: PlayId) {
  const draft = signal("");
  syncWithSessionStorage(`draft.${play}`, draft, (kept) => kept);
  return draft;
}

export function GuessField({ play, guesses }: { play: MysterySnapshot; guesses: Guesses }) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const draft = useMemo(() => keptDraft(play.play), [play.play]);
  const text = draft.value;
  const setText = (value: string) => (draft.value = value);
  const [suggestions, setSuggestions] = useState(NOTHING);
  const [declined, decline] = useState<{ why: "already_guessed" | "wait"; country: Country } | undefined>(
    undefined,
  );
  const { countries, highlighted } = suggestions;
  const checking = guesses.checking(play.play);
  const isGuessed = (country: Country) => play.guesses.some((guess) => guess.country === country);

  useEffect(() => {
    if (!isTouched()) claimFocus(field.current);
  }, []);
  useEffect(() => {
    const option = list.current?.querySelector("[aria-selected=true]");
    if (countries.length > 0)
      (option ?? list.current?.firstElementChild)?.scrollIntoView({ block: "nearest" });
  }, [suggestions]);

  function show(next: Suggestions) {
    setSuggestions(next);
    decline(undefined);
    guesses.refused.value = undefined;
  }

  function choose(country: Country) {
    show(NOTHING);
    if (isGuessed(country)) {
      decline({ why: "already_guessed", country });
      field.current?.select();
    } else if (guesses.make(play.play, country)) {
      setText("");
      if (isTouched()) field.current?.blur();
    } else {
      decline({ why: "wait", country });
    }
  }

  function submit(event: Event) {
    event.preventDefault();
    field.current?.focus();
    // The list is closed after a reload or a blur, but a whole name is still a guess.
    const meant = countries.length > 0 ? highlighted : whileTyping(text).highlighted;
    if (meant) choose(meant);
    else show(onSubmit(text));
  }

  function press(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const open = countries.length > 0 ? suggestions : { countries: whileTyping(text).countries };
      show(moveHighlight(open, event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Escape") {
      if (countries.length === 0) setText("");
      show(NOTHING);
    } else if (event.key !== "Enter" || !event.repeat) {
      // Other keys keep their default. An auto-repeated Enter does not:
      // it would take a suggestion before it could be read.
      return;
    }
    event.preventDefault();
  }

  function notice(): string {
    const refused = guesses.refused.value;
    if (suggestions.doubt)
      return t(`guess-${suggestions.doubt}`, {
        text: text.trim(),
        country: highlighted ? countryName(highlighted) : "",
      });
    if (declined && (declined.why !== "wait" || checking))
      return t(`guess-${declined.why}`, { country: countryName(declined.country) });
    if (checking) return t("guess-checking", { country: countryName(checking) });
    if (refused?.guess.play !== play.play) return "";
    return t(firstMessage(`guess-${refused.code}`) ?? "guess-refused", {
      country: countryName(refused.guess.country),
    });
  }

  return (
    <form
      class="guess-form"
      onSubmit={submit}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) setSuggestions(NOTHING);
      }}
    >
      <div class="joined">
        <label class="field">
          {t("guess-field")}
          <input
            ref={field}
            type="text"
            role="combobox"
            aria-autocomplete="list"
            aria-expanded={countries.length > 0}
            aria-controls={`${id}-list`}
            aria-activedescendant={highlighted && `${id}-${highlighted}`}
            autocomplete="off"
            autocorrect="off"
            autocapitalize="words"
            spellcheck={false}
            enterkeyhint="go"
            value={text}
            onInput={({ currentTarget: { value } }) => {
              setText(value);
              show(whileTyping(value));
            }}
            onKeyDown={press}
          />
        </label>
        <button class="button primary" aria-busy={!!checking} onMouseDown={keepFocus}>
          {t("guess-submit")}
        </button>
      </div>
      <p class="guess-notice" role="status">
        {notice()}
      </p>
      <ul
        ref={list}
        id={`${id}-list`}
        role="listbox"
        aria-label={t("guess-options")}
        hidden={countries.length === 0}
        onMouseDown={keepFocus}
      >
        {countries.map((country) => (
          <li
            key={country}
            id={`${id}-${country}`}
            role="option"
            aria-selected={country === highlighted}
            onClick={() => choose(country)}
          >
            {countryName(country)} {isGuessed(country) && <small>{t("guess-spent")}</small>}
          </li>
        ))}
      </ul>
    </form>
  );
}

/** Stops a mouse press from blurring the field, which would close the list before the click arrived. */
const keepFocus = (event: Event) => event.preventDefault();
