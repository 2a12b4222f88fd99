// The button and dialog for giving up the rest of a round.
import { useState } from "preact/hooks";
import { t } from "../i18n/locale";
import { Icon } from "../ui/Icon";
import { tForGame } from "./game-messages";
import { OrderDialog } from "./OrderDialog";
import type { InRound } from "./round";

export function GiveUp({ session, round }: InRound) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button
        class="tool give-up"
        aria-label={t("give-up")}
        title={t("give-up")}
        onClick={() => setAsking(true)}
      >
        <Icon name="flag" />
      </button>
      {asking && (
        <OrderDialog
          session={session}
          about="give-up"
          order={{ do: "give_up" }}
          onClose={() => setAsking(false)}
        >
          <p>{tForGame(session, "give-up.about", { mode: round.mode })}</p>
        </OrderDialog>
      )}
    </>
  );
}
