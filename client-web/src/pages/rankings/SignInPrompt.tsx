// Prompts a guest to sign in where that would rank them,
// and anyone ranked under a generated name to choose one.
import { player } from "../../api/player";
import type { OwnStanding } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import { Link } from "../../ui/Link";
import { placePath } from "../account/place";
import type { RankingQuery } from "./query";

export function SignInPrompt({ own, choice }: { own: OwnStanding; choice: RankingQuery }) {
  if (own.listed && player.value?.named) return null;
  const message = own.listed ? "nudge-name" : "nudge-sign-in";
  return (
    <p class="quiet">
      {t(message, { name: playerName(own.name) })}{" "}
      <Link to={own.listed ? "/account" : placePath(choice.period, choice.day)}>{t(`${message}.link`)}</Link>
    </p>
  );
}
