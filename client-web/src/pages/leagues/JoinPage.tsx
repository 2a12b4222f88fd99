// The page of a league's invitation link.
// Joining shares a player's results, so it names the league and needs an explicit confirmation.
import { causeOf, describeError } from "../../api/errors";
import { api } from "../../api/http";
import { navigate } from "../../browser/route";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { LoadingPage } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useAction, useLoad } from "../../ui/action";
import { Link } from "../../ui/Link";
import { PlayerPage } from "../player/PlayerPage";
import { useNameField } from "./useNameField";

export function JoinPage({ invite }: { invite: string }) {
  const { result: league, error } = useLoad(() => api.previewLeague({ invite }));
  if (error) return <Problem about="invite" {...describeError(error)} />;
  if (!league) return <LoadingPage message={t("connection-connecting")} />;
  return (
    <PlayerPage section="leagues" title={t("league-join")}>
      <section class="card">
        <p class="quiet">{t(league.joined ? "league-join.joined" : "league-join")}</p>
        <h2>
          <bdi>{league.name}</bdi>
        </h2>
        {league.joined ? (
          <Link to="/leagues" class="button primary">
            {t("league-join.open")}
          </Link>
        ) : (
          <JoinForm invite={invite} members={league.members} />
        )}
      </section>
    </PlayerPage>
  );
}

function JoinForm({ invite, members }: { invite: string; members: number }) {
  const nameField = useNameField();
  const join = useAction(
    () => nameField.save().then(() => api.joinLeague({ invite })),
    () => navigate("/leagues", { replace: true }),
  );
  return (
    <form class="stack" onSubmit={join.run}>
      <p>{t("league-join.about", { count: members })}</p>
      {nameField.field}
      <SubmitButton
        action={join}
        about={causeOf(join.error) === "bad_request" ? "name" : "invite"}
        label={t("league-join.submit")}
        primary
      />
    </form>
  );
}
