// Fetches a review, with the engine that puts its proofs into steps.
import { api } from "../../../api/http";
import type { PlayId } from "../../../generated/wire";
import { loadEngine } from "../state/engine";

export async function loadReview(play: PlayId) {
  const [played] = await Promise.all([api.review(play), loadEngine()]);
  return played;
}
