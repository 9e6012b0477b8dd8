import { expect } from "vitest";
import * as rules from "../../src/rules";

export const DAY = "1-1";
export const SEED = 20260;

export const attributes = (values = {}) => ({ ...rules.recordOf(rules.ATTRIBUTES, () => 5), ...values });

const item = (id, data) => ({ id, identifier: id, name: id, img: "", owner: "", ...data });

/** A shipped thing of each sort, for the effects that name one. */
const SUBJECTS = { condition: "bleeding", conditionTrait: "wound", meter: "favour", tracker: "chase", item: "rope" };

export const subjectFor = (kind) => SUBJECTS[rules.EFFECTS[kind]?.names];

export const effect = (kind, on = "self", amount = 0, subject = subjectFor(kind)) => ({
  kind,
  on,
  amount,
  text: "",
  ...(subject && { subject }),
});
export const damage = (amount) => effect("damage", "target", amount);
export const stress = (amount, on = "party") => effect("stress", on, amount);
export const line = (at, ...effects) => ({ at, effects });
export const check = (attribute, skill = "") => ({ attribute, skill });
export const skill = (id, attribute, value) => item(id, { attribute, value });
export const gear = (id, more = {}) =>
  item(id, {
    quantity: 1,
    traits: [],
    equipped: true,
    modifiers: [],
    against: [],
    bonuses: [],
    charges: 0,
    spent: 0,
    usable: false,
    consumed: false,
    use: rules.blankFace(),
    ...more,
  });
export const weapon = (id, damage, more = {}) => gear(id, { kind: "melee", damage, hands: 0, ...more });
export const armour = (id, more) => gear(id, { shield: false, armour: 0, defence: 0, ...more });
export const career = (id, sockets, more = {}) =>
  item(id, { sockets, skills: [], gear: [], meters: [], after: [], reward: 10, ...more });

export const talent = (id, category, more = {}) =>
  item(id, {
    category,
    ...rules.openToAll(),
    active: false,
    recharge: 0,
    modifiers: [],
    bonuses: [],
    effects: [],
    costs: [],
    meters: [],
    ...more,
  });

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
  item("card", {
    type: "special",
    traits: [],
    set: "",
    ...rules.openToAll(),
    conservative: face(green),
    reckless: face(red),
    ...shared,
  });

/** A Strength test: five dice for an average human. */
export const feat = (green = {}, shared = {}) => card({ check: check("strength"), ...green }, shared);

/** Five trait dice with this many successes, boons and banes, and no GN. */
export const five = (successes, { boons = 0, banes = 0 } = {}) => ({
  trait: Array.from({ length: 5 }, (_, index) => {
    if (index < successes) return index < boons ? 6 : 2;
    return index - successes < banes ? 1 : 3;
  }),
});

/** An item of these tests as an actor stores it. */
export const stored = (type, { id, name, img, owner: _, ...system }, _id = id) => ({ _id, type, name, img, system });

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
    items: [
      ...["skill", "talent", "weapon", "armour"].flatMap((type) =>
        (rest[`${type}s`] ?? []).map((held) => stored(type, held)),
      ),
      ...(rest.gear ?? []).map((held) => stored("gear", held)),
      ...(rest.career ? [stored("career", rest.career)] : []),
    ],
    ...rest,
    attributes: attributes(values),
    bonus: { ...rules.recordOf(rules.STATS, () => 0), ...bonus },
    ...rules.recordOf(["skills", "talents", "weapons", "armours", "gear"], (key) => own(rest[key])),
    state: {
      attributes: attributes(values),
      ...rules.recordOf(
        ["wounds", "fatigue", "stress", "fortune", "animuszSpent", "sleeps", "epoch", "experience", "money"],
        () => 0,
      ),
      stance: "conservative",
      recharge: {},
      autoReact: {},
      conditions: rules.recordOf(rules.BASIC_CONDITIONS, () => null),
      fired: {},
      meters: {},
      sockets: ["", ""],
      breathUsed: false,
      fight: "",
      actedIn: "",
      ledger: [],
      history: {},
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
  items: [],
  card: item("company", { owner: uuid, marks, ability: { name: "Ability", effects: ability }, sockets }),
  state: { members, tension: 0, fortune: 0, abilityUsed: false, lent: [], money: 0, history: {}, ...state },
});

/** A chest, or with `merchant` a merchant. It is open unless said otherwise. */
export const store = (uuid, goods, { money = 0, open = true, ...more } = {}) => ({
  kind: "store",
  uuid,
  name: uuid,
  img: "",
  merchant: false,
  buysAt: 50,
  items: goods.map((held) => stored("gear", held)),
  state: { money, open, history: {} },
  ...more,
});

/** Its marks fall on the party, unless `affects` says otherwise. */
export const tracker = (uuid, { progress = 0, ...more } = {}) => ({
  kind: "tracker",
  uuid,
  identifier: uuid,
  name: (more.display ?? "shown") === "shown" ? uuid : "",
  img: "",
  items: [],
  max: 6,
  marks: [],
  display: "shown",
  perRound: 0,
  affects: ["party"],
  ...more,
  state: { progress, counted: [], history: {} },
});

export const meter = (identifier, max, ...marks) => ({ identifier, max, marks });
export const fill = (subject, amount, on = "self") => ({ ...effect("meter", on, amount), subject });
export const advance = (subject, amount) => ({ ...effect("tracker", "self", amount), subject });
export const moveTension = (draft, company, delta) => rules.moveMeter(draft, company, "tension", delta);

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

  constructor(...actors) {
    this.actors = new Map(actors.map((actor) => [actor.uuid, { ...actor }]));
  }

  load = (uuid) => {
    const actor = this.actors.get(rules.trackerNamedBy(uuid) ?? uuid);
    if (!actor || actor.kind === "tracker" || actor.kind === "store") return actor;
    if (actor.kind === "party") return { ...actor, members: actor.state.members.filter((id) => this.actors.has(id)) };
    const home = [...this.actors.values()].find(({ state }) => state.members?.includes(uuid));
    const talentAt = ({ id, owner }) => this.actors.get(owner)?.talents.find((held) => held.id === id);
    const lent = home ? rules.lentTalents(this.load(home.uuid), talentAt).filter(Boolean) : [];
    return {
      ...actor,
      clock: this.round === null ? rules.PEACE : { fight: this.fight, rounds: { [this.fight]: this.round } },
      party: home?.uuid ?? "",
      lent: lent.map((held) => ({ ...held, used: this.state(held.owner).recharge[held.id] ?? null })),
    };
  };

  state = (uuid) => this.actors.get(uuid).state;

  /** Every state, without its history and with ready cards and ended conditions left out: null and none at all mean the same. */
  snapshot() {
    const ready = (key, value) =>
      key === "history"
        ? undefined
        : ["recharge", "meters", "conditions", "fired"].includes(key)
          ? Object.fromEntries(Object.entries(value).filter(([, used]) => used))
          : value;
    return JSON.parse(
      JSON.stringify(Object.fromEntries([...this.actors].map(([id, { state }]) => [id, state])), ready),
    );
  }

  copy() {
    const { round, fight, session, uses } = this;
    return Object.assign(new Table(...this.actors.values()), { round, fight, session, uses });
  }

  run(move, action = `use ${this.uses++}`, changes = []) {
    const draft = rules.openDraft(this.load);
    rules.reopen(draft, action, changes);
    const result = move(draft);
    // What a message stores comes back as plain data.
    const writes = JSON.parse(JSON.stringify(rules.writesOf(draft)));
    for (const [uuid, actor] of this.actors) {
      for (const [path, value] of Object.entries(rules.updateFor(actor, writes.changes))) {
        const [head, key] = path.split(".");
        this.edit(uuid, { [head]: key ? { ...actor.state[head], [key]: value } : value });
      }
    }
    for (const { actor, create, update, remove } of writes.items) {
      const holder = this.actors.get(actor);
      for (const data of create) rules.write(holder, `item.${data._id}`, data);
      for (const id of remove) rules.write(holder, `item.${id}`, null);
      for (const { _id, system } of update)
        for (const [key, value] of Object.entries(system)) rules.write(holder, `items.${_id}.${key}`, value);
    }
    return result && JSON.parse(JSON.stringify(result));
  }

  /** Makes a move without dice, and gives it as an action that can be undone. */
  reported(move, uuid, ...rest) {
    return this.run((draft) => {
      move(draft, draft.find(uuid), ...rest);
      return { id: draft.action, receipt: rules.withChanges(rules.blankReceipt(this.session), draft) };
    });
  }

  /** Makes a move that takes a draft and an actor. */
  move(move, uuid, ...rest) {
    return this.run((draft) => move(draft, draft.find(uuid), ...rest));
  }

  edit(uuid, values) {
    const actor = this.actors.get(uuid);
    actor.state = { ...actor.state, ...values };
  }

  everyone(move) {
    for (const { uuid, kind } of this.actors.values()) if (kind === "character") this.move(move, uuid);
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
      const test = begin(draft, { use: draft.action, day: DAY });
      return { id: test.use, test, receipt: rules.settle(draft, test, rules.blankTestReceipt(this.session), scope) };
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
    const next = this.run(
      (draft) => {
        const test = alter(draft, action.test);
        const final = rules.finality(action.receipt, draft.find, this.session);
        return { test, receipt: final ? action.receipt : rules.settle(draft, test, action.receipt, scope) };
      },
      action.id,
      action.receipt.changes,
    );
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
    action.receipt = this.run(
      (draft) => rules.undo(draft, action.receipt, this.session),
      action.id,
      action.receipt.changes,
    );
    return action.receipt;
  }

  left = (uuid, id = "card") => rules.rechargeLeft(this.state(uuid).recharge[id], this.load(uuid).clock);

  statuses = (uuid) => rules.statusesOf(this.load(uuid));

  pool = (uuid, attempt) =>
    this.plan(uuid, typeof attempt === "string" ? { check: check(attempt) } : attempt).built.pool;
}
