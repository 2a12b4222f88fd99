// A player's leagues, and the form that starts another.
import "./leagues.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../api/http";
import { player } from "../../api/player";
import { useSessionSignal } from "../../browser/session-state";
import type { League } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { RetryForm } from "../../shell/controls/RetryForm";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { Field } from "../../ui/Field";
import { Loading } from "../../ui/Loading";
import { PlayerPage } from "../player/PlayerPage";
import { LeagueCard } from "./LeagueCard";
import { useNameField } from "./useNameField";

export function LeaguesPage() {
  return (
    <PlayerPage section="leagues">
      <Leagues />
    </PlayerPage>
  );
}

function Leagues() {
  const leagues = useSignal<League[] | undefined>(player.value ? undefined : []);
  async function refresh() {
    leagues.value = (await api.leagues()).leagues;
  }
  /** A retry is answered with a league that the list may have already. */
  function add(league: League) {
    leagues.value = [...(leagues.value ?? []).filter(({ id }) => id !== league.id), league];
  }
  const lookUp = useAction(refresh);
  useEffect(() => {
    if (player.value) lookUp.run();
  }, []);

  if (lookUp.error) {
    return <RetryForm action={lookUp} card />;
  }
  if (!leagues.value) return <Loading message={t("list-loading")} />;
  return (
    <>
      <p>
        {t("leagues-about")} {leagues.value.length === 0 && t("leagues-empty")}
      </p>
      <div class="player-cards">
        {leagues.value.map((league) => (
          <LeagueCard key={league.id} league={league} refresh={refresh} />
        ))}
        <NewLeagueForm onCreated={add} />
      </div>
    </>
  );
}

function NewLeagueForm({ onCreated }: { onCreated: (league: League) => void }) {
  const name = useSessionSignal<string>("league.typed", "");
  const nameField = useNameField();
  const found = useAction(
    () => nameField.save().then(() => api.createLeague({ name: name.value })),
    (league) => {
      name.value = "";
      onCreated(league);
    },
  );
  return (
    <form class="card" onSubmit={found.run}>
      <h2>{t("league-new")}</h2>
      {nameField.field}
      <Field label={t("league-new.name")} kind="plain" text={name} />
      <SubmitButton action={found} about="name" label={t("league-new.submit")} primary />
    </form>
  );
}
