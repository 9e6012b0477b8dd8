export { play } from "./play";
export { openPoolDialog } from "./pool-dialog";
