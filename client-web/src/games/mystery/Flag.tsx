// A country's flag. Rendering one fetches its picture,
// so use it only for a country that the player already knows.
import type { Country } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { countryName } from "./country-names";

export function Flag({ country }: { country: Country }) {
  const alt = t("mystery-flag", { country: countryName(country) });
  return <img class="flag" src={`/flags/${country.toLowerCase()}.svg`} alt={alt} />;
}

export function AnswerFlag({ answer }: { answer: Country }) {
  return (
    <figure class="flag-answer">
      <Flag country={answer} />
      <figcaption>{countryName(answer)}</figcaption>
    </figure>
  );
}
