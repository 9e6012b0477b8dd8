import { expect } from "vitest";
import * as rules from "../../src/rules";

export const DAY = "1-1";
export const SEED = 20260;

export const attributes = (values = {}) => ({ ...rules.recordOf(rules.ATTRIBUTES, () => 5), ...values });

const item = (id, data) => ({ id, identifier: id, name: id, img: "", owner: "", ...data });

export const effect = (kind, on = "self", amount = 0) => ({ kind, on, amount, text: "" });
export const damage = (amount) => effect("damage", "target", amount);
export const stress = (amount, on = "party") => effect("stress", on, amount);
export const line = (at, ...effects) => ({ at, effects });
export const check = (attribute, skill = "") => ({ attribute, skill });
export const skill = (id, attribute, value) => item(id, { attribute, value });
export const weapon = (id, damage, more = {}) =>
  item(id, { kind: "melee", damage, equipped: true, quantity: 1, ...more });
export const armour = (id, more) =>
  item(id, { shield: false, armour: 0, defence: 0, equipped: true, quantity: 1, ...more });
export const career = (id, sockets, more = {}) => item(id, { sockets, skills: [], gear: [], ...more });

export const talent = (id, category, more = {}) =>
  item(id, { category, career: "", active: false, recharge: 0, modifiers: [], bonuses: [], effects: [], ...more });

export const modifier = (kind, amount, when = {}, successes = 0) => ({
  kind,
  amount,
  successes,
  when: { ...rules.anyTest(), ...when },
});

export const face = ({ requires, difficulty, ...rest } = {}) => {
  const blank = rules.blankFace();
  return {
    ...blank,
    ...rest,
    requires: { ...blank.requires, ...requires },
    difficulty: { ...blank.difficulty, ...difficulty },
  };
};

/** A card whose faces are equal unless `red` is given. Without a `check` it has no test. */
export const card = (green = {}, { red = green, ...shared } = {}) =>
  item("card", { type: "special", traits: [], set: "", conservative: face(green), reckless: face(red), ...shared });

/** A Strength test: five dice for an average human. */
export const feat = (green = {}, shared = {}) => card({ check: check("strength"), ...green }, shared);

/** Five trait dice with this many successes, boons and banes, and no GN. */
export const five = (successes, { boons = 0, banes = 0 } = {}) => ({
  trait: Array.from({ length: 5 }, (_, index) => {
    if (index < successes) return index < boons ? 6 : 2;
    return index - successes < banes ? 1 : 3;
  }),
});

export function hero(uuid, { attributes: values, state, bonus, ...rest } = {}) {
  const own = (items = []) => items.map((held) => ({ ...held, owner: uuid }));
  return {
    kind: "character",
    uuid,
    name: uuid,
    img: "",
    hero: true,
    minion: false,
    career: null,
    clock: rules.PEACE,
    party: "",
    lent: [],
    ...rest,
    attributes: attributes(values),
    bonus: { ...rules.recordOf(rules.STATS, () => 0), ...bonus },
    ...rules.recordOf(["skills", "talents", "weapons", "armours"], (key) => own(rest[key])),
    state: {
      attributes: attributes(values),
      ...rules.recordOf(
        ["wounds", "fatigue", "stress", "fortune", "animuszSpent", "sleeps", "epoch", "experience"],
        () => 0,
      ),
      stance: "conservative",
      recharge: {},
      conditions: rules.recordOf(rules.CONDITIONS, () => null),
      sockets: ["", ""],
      breathUsed: false,
      fight: "",
      actedIn: "",
      ledger: [],
      ...state,
    },
  };
}

export const npc = (uuid, more = {}) => hero(uuid, { hero: false, ...more });

/** A hero whose Tactics sockets hold these talents. */
export const talented = (uuid, talents, { state, ...more } = {}) =>
  hero(uuid, {
    career: career("soldier", ["tactics", "tactics"]),
    talents,
    state: { sockets: talents.slice(0, 2).map(({ id }) => id), ...state },
    ...more,
  });

export const party = (members, { marks = [], ability = [], sockets = [], uuid = "party", ...state } = {}) => ({
  kind: "party",
  uuid,
  name: uuid,
  img: "",
  members,
  card: item("company", { owner: uuid, marks, ability: { name: "Ability", effects: ability }, sockets }),
  state: { members, tension: 0, fortune: 0, abilityUsed: false, lent: [], ...state },
});

export function refusal(act) {
  try {
    act();
  } catch (error) {
    expect(error).toBeInstanceOf(rules.Refusal);
    return error.reason;
  }
  return null;
}

/** A stored game. Every move gets a fresh draft, and only the draft's log is written back. */
export class Table {
  round = null;
  fight = "";
  session = 0;
  uses = 0;

  constructor(...pieces) {
    this.pieces = new Map(pieces.map((piece) => [piece.uuid, { ...piece }]));
  }

  load = (uuid) => {
    const piece = this.pieces.get(uuid);
    if (!piece) return undefined;
    if (piece.kind === "party") return { ...piece, members: piece.state.members.filter((id) => this.pieces.has(id)) };
    const home = [...this.pieces.values()].find(({ state }) => state.members?.includes(uuid));
    const talentAt = ({ id, owner }) => this.pieces.get(owner)?.talents.find((held) => held.id === id);
    const lent = home ? rules.lentTalents(this.load(home.uuid), talentAt).filter(Boolean) : [];
    return {
      ...piece,
      clock: this.round === null ? rules.PEACE : { fight: this.fight, rounds: { [this.fight]: this.round } },
      party: home?.uuid ?? "",
      lent: lent.map((held) => ({ ...held, used: this.state(held.owner).recharge[held.id] ?? null })),
    };
  };

  state = (uuid) => this.pieces.get(uuid).state;

  /** Every state, with ready cards left out: a recharge of null and none at all mean the same. */
  snapshot() {
    const ready = (key, value) =>
      key === "recharge" ? Object.fromEntries(Object.entries(value).filter(([, used]) => used)) : value;
    return JSON.parse(
      JSON.stringify(Object.fromEntries([...this.pieces].map(([id, { state }]) => [id, state])), ready),
    );
  }

  copy() {
    const { round, fight, session, uses } = this;
    return Object.assign(new Table(...this.pieces.values()), { round, fight, session, uses });
  }

  run(move) {
    const draft = rules.openDraft(this.load);
    const result = move(draft);
    for (const { who, field, to } of draft.changes) rules.write(this.pieces.get(who), field, to);
    // What a message stores comes back as plain data.
    return result && JSON.parse(JSON.stringify(result));
  }

  /** Makes a move that takes a draft and a piece. */
  move(move, uuid, ...rest) {
    return this.run((draft) => move(draft, draft.find(uuid), ...rest));
  }

  edit(uuid, values) {
    const piece = this.pieces.get(uuid);
    piece.state = { ...piece.state, ...values };
  }

  everyone(move) {
    for (const { uuid, kind } of this.pieces.values()) if (kind === "character") this.move(move, uuid);
  }

  startFight() {
    Object.assign(this, { round: 1, fight: `fight ${this.uses++}` });
    this.everyone(rules.enterFight);
    return this;
  }

  endFight() {
    this.round = null;
    this.everyone(rules.endFight);
  }

  plan(uuid, { card: played, targets = [], ...attempt }, find = this.load) {
    const owned = played && { ...played, owner: uuid };
    return rules.planTest({ ...attempt, character: find(uuid), card: owned, targets: targets.map((id) => find(id)) });
  }

  /** Starts an action with `begin(draft, stamp)` and settles it. */
  act(begin, scope = "all") {
    return this.run((draft) => {
      const test = begin(draft, { use: `use ${this.uses++}`, day: DAY });
      return { test, receipt: rules.settle(draft, test, rules.blankReceipt(this.session), scope) };
    });
  }

  play(uuid, { faces = {}, scope, override, ...attempt }) {
    return this.act(
      (draft, stamp) => rules.beginTest(draft, this.plan(uuid, attempt, draft.find), faces, stamp, override),
      scope,
    );
  }

  talent(uuid, id, targets = []) {
    return this.act((draft, stamp) => rules.useTalent(draft, draft.find(uuid), id, targets.map(draft.find), stamp));
  }

  ability(uuid) {
    return this.act((draft, stamp) => rules.useAbility(draft, draft.find("party"), draft.find(uuid), [], stamp));
  }

  /** Alters an action's test, and settles the action unless its receipt is final. */
  amend(action, alter, scope) {
    const next = this.run((draft) => {
      const test = alter(draft, action.test);
      const final = rules.finality(action.receipt, draft.find, this.session);
      return { test, receipt: final ? action.receipt : rules.settle(draft, test, action.receipt, scope) };
    });
    return Object.assign(action, next);
  }

  followUp(action, uuid, kind, faces, day = DAY) {
    return this.amend(action, (draft, test) => rules.addFollowUp(draft, test, draft.find(uuid), { kind, faces }, day));
  }

  animusz = (action, uuid, ...faces) => this.followUp(action, uuid, "animusz", faces);

  answer(action, uuid, faces, choices = {}) {
    return this.amend(action, (draft, test) => rules.addAnswer(draft, test, draft.find(uuid), choices, faces, DAY));
  }

  close = (action) => this.amend(action, (_, test) => ({ ...test, closed: true }));

  apply = (action, scope = "all") => this.amend(action, (_, test) => test, scope);

  undo(action) {
    action.receipt = this.run((draft) => rules.undo(draft, action.receipt, this.session));
    return action.receipt;
  }

  left = (uuid, id = "card") => rules.rechargeLeft(this.state(uuid).recharge[id], this.load(uuid).clock);

  statuses = (uuid) => rules.statusesOf(this.load(uuid));

  pool = (uuid, attempt) =>
    this.plan(uuid, typeof attempt === "string" ? { check: check(attempt) } : attempt).built.pool;
}
