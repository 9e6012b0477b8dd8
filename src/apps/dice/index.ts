export { play } from "./play";
export { openPoolDialog } from "./pool-dialog";
export { declareAbility, declareTalent } from "./declare";
