import { fold } from "../../workshop/fold";

const TYPES = { csv: "text/csv", json: "application/json", html: "text/html" };

export function download(text: string, name: string, extension: keyof typeof TYPES): void {
  const stem = fold(name).match(/[\p{L}\p{N}]+/gu) ?? ["animusz"];
  foundry.utils.saveDataToFile(text, TYPES[extension], `${stem.join("-")}.${extension}`);
}
