// A country's flag. Rendering one fetches its picture,
// so use it only for a country that the player already knows.
import { useState } from "preact/hooks";
import type { Country } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { countryName } from "./country-names";

export function Flag({ country }: { country: Country }) {
  const alt = t("mystery-flag", { country: countryName(country) });
  return <img class="flag" src={`/flags/${country.toLowerCase()}.svg`} alt={alt} />;
}

export function AnswerFlag({ answer }: { answer: Country }) {
  const [enlarged, setEnlarged] = useState(false);
  const name = countryName(answer);
  return (
    <>
      <figure class="flag-answer">
        <button aria-haspopup="dialog" title={t("mystery-enlarge")} onClick={() => setEnlarged(true)}>
          <Flag country={answer} />
          <Icon name="inspect" />
        </button>
        <figcaption>{name}</figcaption>
      </figure>
      {enlarged && (
        <Dialog title={name} class="dialog wide flag-enlarged" onClose={() => setEnlarged(false)}>
          {(close) => (
            <>
              <header>
                <h2>{name}</h2>
                <button class="button" onClick={close}>
                  {t("dismiss")}
                </button>
              </header>
              <Flag country={answer} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
