// The first three of a race or a match, on steps.
import "./podium.css";
import type { ComponentChildren } from "preact";
import { t } from "../i18n/locale";

export const PODIUM_STEPS = 3;

export interface PodiumStep {
  place: number;
  picture: ComponentChildren;
  label: string;
  /** What earned the place, such as a time. */
  figure: string;
}

export function Podium({ steps }: { steps: readonly PodiumStep[] }) {
  if (steps.length === 0) return null;
  const places = [...new Set(steps.map(({ place }) => place))];
  return (
    <ol class="podium" aria-label={t("recap-podium")}>
      {steps.slice(0, PODIUM_STEPS).map(({ place, picture, label, figure }) => (
        <li data-step={places.indexOf(place) + 1}>
          <span class="podium-picture">{picture}</span>
          <bdi>{label}</bdi>
          <span class="podium-step">
            <b>{place}</b> {figure}
          </span>
        </li>
      ))}
    </ol>
  );
}
