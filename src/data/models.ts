import { CharacterModel, NpcModel, PartyModel, StoreModel, TrackerModel } from "./actor/models";
import {
  ActionModel,
  ArmourModel,
  CareerModel,
  CircumstanceModel,
  ConditionModel,
  GearModel,
  PartyCardModel,
  SkillModel,
  TalentModel,
  WeaponModel,
} from "./item/models";
import { InitiativeModel } from "./message/initiative";
import { ReportModel } from "./message/report";
import { RequestModel } from "./message/request";
import { TestModel } from "./message/test";

export const ACTOR_MODELS = {
  character: CharacterModel,
  npc: NpcModel,
  party: PartyModel,
  tracker: TrackerModel,
  store: StoreModel,
};

export const ITEM_MODELS = {
  action: ActionModel,
  skill: SkillModel,
  talent: TalentModel,
  career: CareerModel,
  weapon: WeaponModel,
  armour: ArmourModel,
  gear: GearModel,
  partyCard: PartyCardModel,
  condition: ConditionModel,
  circumstance: CircumstanceModel,
};

export const MESSAGE_MODELS = {
  test: TestModel,
  request: RequestModel,
  report: ReportModel,
  initiative: InitiativeModel,
};

export type ItemType = keyof typeof ITEM_MODELS;
