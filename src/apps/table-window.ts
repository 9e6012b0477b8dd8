import { AnimuszWindow } from "./base/windows";

/** A window that shows the state of the table, and so is drawn again whenever that changes. */
export class TableWindow extends AnimuszWindow {}
