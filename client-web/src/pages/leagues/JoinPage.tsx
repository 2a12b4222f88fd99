// The page of a league's invitation link.
// Joining shares a player's results, so it needs an explicit confirmation.
import { causeOf } from "../../api/errors";
import { api } from "../../api/http";
import { navigate } from "../../browser/route";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { Problem } from "../../shell/Problem";
import { useAction } from "../../ui/action";
import { PlayerPage } from "../player/PlayerPage";
import { useNameField } from "./useNameField";

export function JoinPage({ invite }: { invite: string }) {
  const nameField = useNameField();
  const join = useAction(
    () => nameField.save().then(() => api.joinLeague({ invite })),
    () => navigate("/leagues", { replace: true }),
  );
  if (!invite) return <Problem about="invite" cause="not_found" />;
  return (
    <PlayerPage section="leagues" title={t("league-join")}>
      <form class="card" onSubmit={join.run}>
        <h2>{t("league-join")}</h2>
        <p>{t("league-join.about")}</p>
        {nameField.field}
        <SubmitButton
          action={join}
          about={causeOf(join.error) === "bad_request" ? "name" : "invite"}
          label={t("league-join.submit")}
          primary
        />
      </form>
    </PlayerPage>
  );
}
