// Every setting. Each takes effect as it is chosen.
import "./settings.css";
import {
  changeSetting,
  setting,
  SETTINGS,
  systemReducesMotion,
  type Setting,
  type SettingValue,
} from "../../browser/settings";
import { playCue, unlockAudio } from "../../browser/sound";
import { t } from "../../i18n/locale";
import { Choices, ToggleSwitch } from "../../ui/Choices";
import { LanguagePicker } from "./LanguagePicker";

export function SettingsForm() {
  function sample() {
    unlockAudio();
    playCue("won");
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
          onChoose={(value) => changeSetting("appearance", value)}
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
          onChoose={(value) => changeSetting("palette", value)}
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
  on: SettingValue<Name>;
  off: SettingValue<Name>;
  /** The attribute of the setting's message that explains it. */
  about?: string;
  flipped?: () => void;
}

function Toggle<Name extends Setting>({ name, on, off, about = "about", flipped }: ToggleProps<Name>) {
  const isOn = setting(name) === on;
  function flip() {
    changeSetting(name, isOn ? off : on);
    flipped?.();
  }
  return (
    <ToggleSwitch
      label={t(`setting-${name}`)}
      about={t(`setting-${name}.${about}`)}
      on={isOn}
      onFlip={flip}
    />
  );
}
