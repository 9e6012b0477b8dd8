import { expect, it } from "vitest";
import { stacksOf } from "../../src/rules/trade/goods";
import { card, gear, party, store, weapon } from "../rules/table";
import { monster, player } from "./cast";
import { itemData, said, startGame } from "./game";

const POTION = gear("potion", { price: 25 });
const ALL = ["ola's", "jan's", "stranger", "party", "shop", "chest", "vault", "wolf"];

const start = (more = {}) =>
  startGame({
    actors: [
      player("ola's", ["ola"], { money: 30 }, { gear: [gear("flask", { charges: 3, price: 12 })] }),
      player("jan's", ["jan"], { money: 40 }),
      player("stranger", ["ewa"], { money: 99 }),
      party(["ola's", "jan's"], { money: 9 }),
      store("shop", [POTION], { merchant: true, money: 5 }),
      store("chest", [POTION], { money: 7 }),
      store("vault", [POTION], { money: 500, open: false }),
      monster("wolf", { state: { money: 3 }, weapons: [weapon("teeth", 4)], gear: [gear("collar")] }),
    ],
    items: [itemData("gear", gear("rations", { quantity: 3, price: 2 }))],
    users: ["gm", "ola", "jan", "ewa"],
    ...more,
  });

const transfer = (actor, to, item, more = {}) => ({
  kind: "transfer",
  actor,
  to,
  goods: item ? [{ item, count: 1 }] : [],
  ...more,
});
const buy = (to) => transfer("shop", to, "potion", { price: 25 });
const undo = (message) => ({ kind: "undo", message });
const wealth = (game, uuid) => [
  game.state(uuid).money,
  ...stacksOf(game.actor(uuid))
    .map(({ name, quantity }) => `${name} ${quantity}`)
    .sort(),
];
const everything = (game) => ALL.map((uuid) => [wealth(game, uuid), !!game.state(uuid).open]);

it.for([
  ["buying", "ola", buy("ola's"), { "ola's": [5, "flask 1", "potion 1"], shop: [30, "potion 0"] }],
  ["a gift of the GM's", "gm", transfer("shop", "party", "potion"), { party: [9, "potion 1"], shop: [5, "potion 0"] }],
  ["looting", "jan", transfer("chest", "jan's", "potion", { coins: 7 }), { "jan's": [47, "potion 1"], chest: [0] }],
  ["stashing", "ola", transfer("ola's", "party", "flask", { coins: 1 }), { "ola's": [29], party: [10, "flask 1"] }],
  ["paying a fellow", "ola", transfer("ola's", "jan's", "", { coins: 30 }), { "jan's": [70] }],
  [
    "splitting",
    "ola",
    { kind: "split", actor: "chest", party: "party", coins: 7 },
    { "jan's": [43], chest: [1, "potion 1"] },
  ],
  [
    "buying from the list",
    "jan",
    { kind: "addItems", actor: "jan's", items: ["Item.rations"], price: 6 },
    { "jan's": [34, "rations 3"] },
  ],
  ["opening", "gm", { kind: "open", actors: ["vault", "wolf"], open: true }, {}],
])("%s is one public receipt, lands once and can be undone", async ([, user, intent, after]) => {
  const game = await start();
  const [before, id] = [everything(game), game.randomId()];
  for (let sent = 0; sent < 2; sent++) expect(said(await game.ask(user, intent, id))).toBe("ok");
  for (const [uuid, held] of Object.entries(after)) expect(wealth(game, uuid)).toEqual(held);
  expect(everything(game)).not.toEqual(before);
  expect(game.messages.map(({ whisper }) => whisper)).toEqual([[]]);
  await game.do("gm", undo(id));
  expect(everything(game)).toEqual(before);
});

it.for([
  ["bought", buy, "tooFew", 45],
  ["looted", (to) => transfer("chest", to, "potion"), "goodsGone", 70],
])("the last potion is %s by one of two who reach for it", async ([, take, reason, coins]) => {
  const game = await start();
  expect(await game.atOnce(["ola", take("ola's")], ["jan", take("jan's")])).toEqual(["ok", reason].sort());
  const [ola, jan] = [wealth(game, "ola's"), wealth(game, "jan's")];
  expect([
    [...ola, ...jan].filter((held) => held === "potion 1").length,
    ola[0] + jan[0],
    game.messages.length,
  ]).toEqual([1, coins, 1]);
});

it("sells only to a merchant who can pay, and at the price that was shown", async () => {
  const game = await start();
  const sell = async (price) => said(await game.ask("ola", transfer("ola's", "shop", "flask", { price })));
  expect([await sell(12), await sell(6)]).toEqual(["newPrice", "tooPoor"]);
  await game.do("jan", buy("jan's"));
  expect([await sell(6), wealth(game, "ola's"), wealth(game, "shop")]).toEqual([
    "ok",
    [36],
    [24, "flask 1", "potion 0"],
  ]);
});

it("keeps a player from what is not theirs or not open, and does not name what is closed", async () => {
  const game = await start();
  const before = everything(game);
  for (const [user, intent, reason] of [
    ["ola", transfer("vault", "ola's", "potion"), "notOpen"],
    ["ola", transfer("ola's", "vault", "flask"), "notOpen"],
    ["ola", transfer("wolf", "ola's", "collar"), "notOpen"],
    ["ola", { kind: "split", actor: "vault", party: "party", coins: 500 }, "notOpen"],
    ["ola", { kind: "open", actors: ["vault"], open: true }, "gmOnly"],
    ["ola", transfer("jan's", "ola's", "", { coins: 1 }), "notOwner"],
    ["ola", buy("jan's"), "notOwner"],
    ["ola", transfer("chest", "shop", "potion", { price: 12 }), "notOwner"],
    ["ola", transfer("shop", "ola's", "potion"), "newPrice"],
    ["ola", transfer("shop", "ola's", "", { coins: 5 }), "notOwner"],
    ["ola", { kind: "split", actor: "shop", party: "party", coins: 4 }, "notOwner"],
    ["ola", buy("party"), "tooPoor"],
    ["ewa", transfer("party", "stranger", "", { coins: 1 }), "notOwner"],
    ["ewa", { kind: "raise", actor: "party", more: 50 }, "notOwner"],
  ]) {
    const result = await game.ask(user, intent);
    expect(said(result), JSON.stringify(intent)).toBe(reason);
    expect(JSON.stringify(result)).not.toMatch(/vault|wolf/);
  }
  expect([everything(game), game.messages]).toEqual([before, []]);

  await game.do("gm", { kind: "open", actors: ["wolf"], open: true });
  const loot = async (item) => said(await game.ask("ola", transfer("wolf", "ola's", item)));
  expect([await loot("teeth"), await loot("collar")]).toEqual(["goodsGone", "ok"]);
  expect(game.message(await game.do("gm", transfer("vault", "ola's", "potion"))).whisper).toEqual(["gm"]);
});

it("names a fallen band once", async () => {
  const actors = ["Rat (1)", "Miller", "Rat (12)"];
  const game = await start({ actors: actors.map((name) => monster(name)) });
  const message = game.message(await game.do("gm", { kind: "open", actors, open: true }));
  expect(JSON.stringify(message)).toContain('"name":"Rat ×2, Miller"');
});

it("does not undo what would double coins or charges", async () => {
  const game = await start();
  const paid = await game.do("ola", transfer("ola's", "jan's", "", { coins: 30 }));
  const given = await game.do("ola", transfer("ola's", "jan's", "flask"));
  await game.do("jan", transfer("jan's", "party", "", { coins: 41 }));
  await game.byHand("jan", "updateItems", "jan's", [{ _id: game.actor("jan's").gear[0].id, system: { spent: 1 } }]);
  for (const message of [paid, given]) expect(said(await game.ask("gm", undo(message)))).toBe("changedOn");
});

it.for([
  [{ kind: "addItems", items: ["Item.rations"] }, "rations ×3", 6],
  [{ kind: "makeItem", type: "weapon", name: "Excalibur" }, "Excalibur", 0],
  [{ kind: "raise", item: "flask", more: 2 }, "flask ×2", 24],
  [{ kind: "raise", more: 500 }, "", 0],
])(
  "%j by a player leaves the GM a line to undo, even with no GM online, and by the GM none",
  async ([intent, subject, worth]) => {
    const game = await start();
    const before = everything(game);
    game.tab("gm").close();
    await game.wait(5000);
    const message = await game.do("ola", { ...intent, actor: "ola's" });
    expect(game.message(message)).toMatchObject({ whisper: ["gm"], system: { kind: "unpaid", subject, worth } });
    game.open("gm");
    await game.wait(5000);
    await game.do("gm", undo(message));
    expect(everything(game)).toEqual(before);
    expect(await game.do("gm", { ...intent, actor: "ola's" })).toBeUndefined();
    expect(everything(game)).not.toEqual(before);
  },
);

it("12.6: a player who adds a card above their rank leaves the GM a line, and none for one on sale", async () => {
  const cards = [1, 3].map((rank) =>
    card({}, { id: `rank${rank}`, identifier: `rank${rank}`, name: `Rank ${rank}`, rank }),
  );
  const game = await start({ items: cards.map((one) => itemData("action", one)) });
  const add = (id) => game.do("ola", { kind: "addItems", actor: "ola's", items: [`Item.${id}`] });
  expect(await add("rank1")).toBeUndefined();
  expect(game.message(await add("rank3"))).toMatchObject({
    whisper: ["gm"],
    system: { kind: "unpaid", subject: "Rank 3" },
  });
});
