// Every setting. Each takes effect as it is chosen.
import "./settings.css";
import { chime, wakeSpeaker } from "../cues/sound";
import { Choices, Switch } from "../page/Choices";
import { t } from "../wording/language";
import { LanguagePicker } from "./LanguagePicker";
import { choose, setting, SETTINGS, systemReducesMotion, type Setting, type Value } from "./settings";

export function SettingsForm() {
  function sample() {
    wakeSpeaker();
    chime("won");
  }
  return (
    <div class="stack settings">
      <section class="card">
        <LanguagePicker />
      </section>
      <section class="card">
        <h2>{t("setting-appearance")}</h2>
        <Choices
          label={t("setting-appearance")}
          values={SETTINGS.appearance}
          chosen={setting("appearance")}
          word={(value) => t(`setting-appearance.${value}`)}
          onChoose={(value) => choose("appearance", value)}
        />
        <h2>{t("setting-palette")}</h2>
        <Choices
          label={t("setting-palette")}
          values={SETTINGS.palette}
          chosen={setting("palette")}
          word={(value) => (
            <>
              <b>{t(`palette-${value}`)}</b> <small>{t(`palette-${value}.about`)}</small>
            </>
          )}
          onChoose={(value) => choose("palette", value)}
        />
        <p class="palette-sample" aria-hidden="true">
          <span>✓</span> <span>✕</span>
        </p>
        <Toggle name="font" on="legible" off="theme" />
        <Toggle name="motion" on="reduced" off="system" about={systemReducesMotion() ? "already" : "about"} />
      </section>
      <section class="card">
        <h2>{t("settings-playing")}</h2>
        <Toggle name="sound" on="on" off="off" flipped={sample} />
        <Toggle name="timer" on="hidden" off="shown" />
        <Toggle name="hints" on="asked" off="given" />
      </section>
      <p class="quiet">{t("settings-kept")}</p>
    </div>
  );
}

interface ToggleProps<Name extends Setting> {
  name: Name;
  on: Value<Name>;
  off: Value<Name>;
  /** The attribute of the setting's message that explains it. */
  about?: string;
  flipped?: () => void;
}

function Toggle<Name extends Setting>({ name, on, off, about = "about", flipped }: ToggleProps<Name>) {
  const isOn = setting(name) === on;
  function flip() {
    choose(name, isOn ? off : on);
    flipped?.();
  }
  return (
    <Switch label={t(`setting-${name}`)} about={t(`setting-${name}.${about}`)} on={isOn} onFlip={flip} />
  );
}
