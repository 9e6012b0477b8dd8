export { play } from "./play";
export { openPoolDialog } from "./on-demand";
export { declareAbility, declareTalent } from "./declare";
