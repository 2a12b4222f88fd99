// What a solo play is called, after the edition that it belongs to.
import type { Origin } from "../generated/wire";
import { t } from "../wording/language";
import { dateOf } from "./dates";

export const headingOf = (origin: Origin) =>
  "day" in origin ? t(`heading-${origin.kind}`, { day: dateOf(origin.day) }) : t("free-title");
