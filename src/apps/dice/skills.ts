import { catalogue } from "../../data/catalogue";
import { SkillModel } from "../../data/item/models";
import { owned } from "../../data/table";
import type { Owned, Skill } from "../../rules";

/** Every skill that a menu can offer, whoever has it. */
export const knownSkills = async (): Promise<Owned<Skill>[]> =>
  (await catalogue("skill")).flatMap((item) => owned(item, SkillModel) ?? []);
