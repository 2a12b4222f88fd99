// The entry of Mystery's lazy chunk, which load.ts imports.
import "./mystery.css";

export { AnswerFlag } from "./Flag";
export { MysteryRound } from "./MysteryRound";
export { loadNames } from "./country-names";
export { MysteryReview } from "./MysteryReview";
export { BriefRules } from "./MysteryRules";
