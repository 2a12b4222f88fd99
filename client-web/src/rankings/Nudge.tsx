// Invites a guest to sign in where that would rank them, and anyone ranked under a stand-in to choose a name.
import type { OwnStanding } from "../generated/wire";
import { Link } from "../navigation/Link";
import { t } from "../wording/language";
import { player } from "../player/player";

export function Nudge({ own }: { own: OwnStanding }) {
  if (own.listed && player.value?.named) return null;
  const message = own.listed ? "nudge-name" : "nudge-sign-in";
  return (
    <p class="quiet">
      {t(message, { name: own.name })} <Link to="/account">{t(`${message}.link`)}</Link>
    </p>
  );
}
