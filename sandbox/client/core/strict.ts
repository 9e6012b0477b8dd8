export { deprecated, retire, strict, unmodelled } from "../../common/strict";
