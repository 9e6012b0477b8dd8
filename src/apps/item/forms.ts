// The sheets import this when they are first opened, which keeps it out of the system's start.
export { faceForm } from "./face-form";
export { faceOdds } from "./face-odds";
export { SECTIONS } from "./sections";
export { SUMMARIES } from "./summaries";
export { listingOf, shareWithPlayers } from "./listing";
