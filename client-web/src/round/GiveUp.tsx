// Sitting out the rest of a round.
import { useState } from "preact/hooks";
import { t } from "../i18n/locale";
import { tIn } from "../room/game";
import { Icon } from "../ui/Icon";
import { OrderDialog } from "./OrderDialog";
import type { InRound } from "./part";

export function GiveUp({ visit, round }: InRound) {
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
        <OrderDialog visit={visit} about="give-up" order={{ do: "give_up" }} onClose={() => setAsking(false)}>
          <p>{tIn(visit, "give-up.about", { mode: round.mode })}</p>
        </OrderDialog>
      )}
    </>
  );
}
