// The sheets import this when they are first opened, which keeps it out of the system's start.
export { cardEditorView } from "./card-editor";
export { sectionsOf } from "./sections";
export { listingOf, shareWithPlayers } from "./listing";
export { learningFacts, learningSections } from "./learning-form";
export { oddsPickers } from "./odds-pickers";
