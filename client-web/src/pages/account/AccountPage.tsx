// The account page: who is playing here, and everything that they can do about it.
import "./account.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SessionChange } from "../../api/ending";
import { lastSessionEnd, player } from "../../api/player";
import { takeSessionChange } from "../../api/session";
import { t } from "../../i18n/locale";
import { SectionIcon } from "../../shell/sections";
import { PlayerPage } from "../player/PlayerPage";
import { Devices } from "./Devices";
import { PlaceTaken } from "./PlaceTaken";
import { PlayerData } from "./PlayerData";
import { RenameForm } from "./RenameForm";
import { SignIn } from "./SignIn";
import { SignOut } from "./SignOut";

export function AccountPage() {
  const [change] = useState(takeSessionChange);
  const me = player.value;
  const ended = lastSessionEnd.value;
  return (
    <PlayerPage section="account">
      {change && <Changed change={change} />}
      {me && (change || (me.email && location.search)) && <PlaceTaken />}
      {!me && ended && (
        <p class="remark account-news">
          {t(`ended-${ended}.title`)}. {t(`ended-${ended}`)}
        </p>
      )}
      <div class="identity">
        <SectionIcon section="account" />
        <p>
          <bdi>{me?.named ? me.name : t("account-nameless")}</bdi>
          <span class="quiet">
            {me?.email
              ? t("account-signed-in", { email: me.email })
              : t(me ? "account-guest" : "account-nobody")}
          </span>
        </p>
      </div>
      <div class="player-cards">
        <div class="account-column">
          {!me?.email && <SignIn />}
          <RenameForm />
          {me?.email && <Devices />}
        </div>
        <div class="account-column">
          {!me?.email && <Devices />}
          {me && <SignOut guest={!me.email} />}
          {me && <PlayerData email={me.email} />}
        </div>
      </div>
    </PlayerPage>
  );
}

/**
 * Confirms a change of session. A live region is silent on a fresh page,
 * so this takes the focus to be read aloud.
 */
function Changed({ change }: { change: SessionChange }) {
  const news = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => news.current?.focus(), []);
  return (
    <p ref={news} class="remark account-news" tabIndex={-1}>
      {t(`account-changed.${change}`)}
    </p>
  );
}
