// Banning a player by id, and lifting a ban.
import { useSignal } from "@preact/signals";
import { ActionButton } from "../ui/ActionButton";
import { Field } from "../ui/Field";
import { api } from "./api";
import { Title } from "./parts";

export const BAN_EFFECT =
  "They are signed out, and leave their rooms and the rankings. They can still come back as a new guest.";

export function PlayersView() {
  const typed = useSignal("");
  const outcome = useSignal("");
  const player = typed.value.trim();

  async function ban(banned: boolean) {
    outcome.value = "";
    if (!player) throw new Error("Give the player’s id first.");
    await api.ban(player, { banned });
    outcome.value = `Player ${player} is ${banned ? "banned" : "not banned any more"}.`;
  }

  return (
    <>
      <Title text="Players" />
      <div class="card form">
        <p>A room’s page lists the ids of its players. Those who were banned are named under Actions.</p>
        <Field label="Player id" kind="plain" text={typed} />
        <div class="row" key={player}>
          <ActionButton
            label="Ban"
            question={player && `Ban player ${player}? ${BAN_EFFECT}`}
            work={() => ban(true)}
          />
          <ActionButton label="Lift the ban" work={() => ban(false)} />
        </div>
        <p role="status">{outcome}</p>
      </div>
    </>
  );
}
