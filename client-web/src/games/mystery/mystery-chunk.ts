// All that Mystery shows, as one download that the other game never needs.
import "./mystery.css";

export { AnswerFlag } from "./Flag";
export { MysteryRound } from "./MysteryRound";
export { loadNames } from "./country-names";
export { MysteryReview } from "./MysteryReview";
export { BriefRules } from "./MysteryRules";
