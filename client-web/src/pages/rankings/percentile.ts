// How a player compares with the others in a ranking.
import type { OwnStanding } from "../../generated/wire";
import { t } from "../../i18n/locale";

export const describePercentile = ({ percentile, rivals }: OwnStanding) =>
  rivals === 0 ? t("own-place.alone") : t("own-place.percentile", { percentile });
