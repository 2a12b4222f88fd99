// The heading of a solo play, from its edition.
import type { Origin } from "../../generated/wire";
import { dateOf } from "../../i18n/dates";
import { t } from "../../i18n/locale";

export const headingOf = (origin: Origin) =>
  "day" in origin
    ? t(`heading-${origin.kind}`, { day: dateOf(origin.day) })
    : t(origin.kind === "shared" ? "heading-shared" : "free-title");
