// The buttons that act on a player or their boards. Each asks first if it cannot be undone.
import type { Changed, LinkId, PlayerSummary } from "../generated/wire";
import { ActionButton } from "../ui/ActionButton";
import { api } from "./api";
import { isolate } from "./format";

/** Called after an action, with what to tell the operator and what is now true of the player. */
export type OnDone = (outcome: string, change?: Partial<PlayerSummary>) => void | Promise<void>;

export interface ModerationProps {
  player: PlayerSummary;
  onDone: OnDone;
}

/** `done` if the server changed something, and otherwise why it did not. */
export const outcomeOf = ({ changed }: Changed, done: string, reason: string) =>
  changed ? done : `Nothing changed: ${reason}`;

const BAN =
  "They are signed out and leave their rooms, and their results and boards are hidden. They can still come back as a new guest.";
const GUEST_BAN =
  "They have no email address, so they lose this account for good, even if you lift the ban. It is erased after 30 days.";
const UNBAN = "Their results and boards are back, and they can sign in again.";
const GUEST_UNBAN =
  "Their results and boards are back, but a guest cannot sign in to the account again, so it is erased after 30 days.";

/** One button that changes its label, so that it keeps the focus. */
export function BanButton({ player, onDone }: ModerationProps) {
  const name = isolate(player.name);
  async function ban() {
    const reply = await api.ban(player.id, { banned: true });
    await onDone(outcomeOf(reply, `You banned ${name}.`, `${name} was already banned.`), { banned: true });
  }
  async function lift() {
    const reply = await api.ban(player.id, { banned: false });
    const done = `You lifted the ban on ${name}. ${player.guest ? GUEST_UNBAN : UNBAN}`;
    await onDone(outcomeOf(reply, done, `${name} was not banned.`), { banned: false });
  }
  if (player.banned) return <ActionButton slim label="Lift the ban" work={lift} />;
  const question = `Ban ${name}? ${BAN}${player.guest ? ` ${GUEST_BAN}` : ""}`;
  return <ActionButton slim label="Ban" question={question} work={ban} />;
}

export function ClearChatButton({ player, onDone }: ModerationProps) {
  const name = isolate(player.name);
  async function clear() {
    const reply = await api.clearChat(player.id);
    await onDone(outcomeOf(reply, `The chat of ${name} is cleared.`, `${name} has no chat to clear.`));
  }
  const question = `Delete all that ${name} has said, in every room? This cannot be undone. Reports keep their evidence.`;
  return <ActionButton slim label="Clear their chat" question={question} work={clear} />;
}

export function WithdrawBoardsButton({ player, onDone }: ModerationProps) {
  const name = isolate(player.name);
  async function withdraw() {
    const reply = await api.withdrawBoards(player.id);
    await onDone(outcomeOf(reply, `The boards of ${name} are withdrawn.`, `${name} has no boards.`));
  }
  const question = `Withdraw every board of ${name}? Their links, tables and words are deleted. This cannot be undone.`;
  return <ActionButton slim label="Withdraw all their boards" question={question} work={withdraw} />;
}

export function WithdrawBoardButton({ board, onDone }: { board: LinkId; onDone: OnDone }) {
  async function withdraw() {
    const reply = await api.withdrawBoard(board);
    await onDone(outcomeOf(reply, `Board ${board} is withdrawn.`, `board ${board} was already withdrawn.`));
  }
  const question = `Withdraw board ${board}? Its link, table and words are deleted. This cannot be undone.`;
  return <ActionButton slim label="Withdraw the board" question={question} work={withdraw} />;
}
