// The HTTP routes of boards that have a link, as typed functions.
import type {
  BoardChoice,
  BoardCreated,
  BoardLink,
  Closing,
  Design,
  Done,
  Ghosts,
  LinkId,
  LinkResults,
  NewBoard,
  OwnBoards,
  PlayId,
  Redesign,
  RoomCode,
  SeenBy,
  Upload,
} from "../generated/wire";
import { request, withQuery } from "./http";
import { newCommandId } from "./ids";
import { signIn } from "./player";

const pathOf = (board: LinkId) => `/api/boards/${encodeURIComponent(board)}`;

/** The request that has had no good reply, and its idempotency key. */
let unanswered: { what: string; key: string } | undefined;

/** Becomes a guest if need be. Asking again for the same thing after a lost reply makes no second board. */
async function createOnce(what: string, send: (retryKey: string) => Promise<BoardCreated>): Promise<LinkId> {
  await signIn();
  if (unanswered?.what !== what) unanswered = { what, key: newCommandId() };
  const { board } = await send(unanswered.key);
  unanswered = undefined;
  return board;
}

export const boards = {
  create: (board: NewBoard) =>
    createOnce(JSON.stringify(board), (retry_key) => request("POST", "/api/boards", { ...board, retry_key })),
  upload: (file: File, { number, theme }: Upload) =>
    createOnce(JSON.stringify([file.name, file.lastModified, number, theme]), (retry_key) =>
      request(
        "POST",
        withQuery("/api/boards/upload", { number: number?.toString(), theme, retry_key }),
        file,
      ),
    ),
  own: () => request<OwnBoards>("GET", "/api/me/boards"),
  link: (board: LinkId) => request<BoardLink>("GET", pathOf(board)),
  setClosing: (board: LinkId, closing: Closing) => request<Done>("PATCH", pathOf(board), closing),
  withdraw: (board: LinkId) => request<Done>("DELETE", pathOf(board)),
  design: (board: LinkId) => request<Design>("GET", `${pathOf(board)}/design`),
  redesign: (board: LinkId, design: Redesign) => request<Done>("PUT", `${pathOf(board)}/design`, design),
  ghosts: (board: LinkId) => request<Ghosts>("GET", `${pathOf(board)}/ghosts`),
  results: (board: LinkId) => request<LinkResults>("GET", `${pathOf(board)}/results`),
  csvPath: (board: LinkId) => `${pathOf(board)}/results.csv`,
  removeRow: (board: LinkId, play: PlayId) => request<Done>("DELETE", `${pathOf(board)}/results/${play}`),
  seenBy: (room: RoomCode, choice: BoardChoice) =>
    request<SeenBy>("GET", withQuery(`/api/rooms/${room}/seen`, choice)),
};
