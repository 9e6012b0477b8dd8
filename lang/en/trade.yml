TYPES:
  Actor: { store: Merchant or chest }
ANIMUSZ:
  Trade:
    title: Trade and loot
    price: "{pennies} p"
    side: { own: Your side, other: Dealing with }
    buy: Buy
    buyNamed: "Buy {name} for {price}"
    sell: Sell
    give: Give
    take: Take
    takeAll: Take all
    split: Split
    splitHint: Shares these coins equally among the party. What does not divide stays here.
    coins: coins
    count: "How many: {name}"
    none: none left
    stash: Stash
    stashOf: "Stash: {name}"
    toStash: Put in the stash
    goods: Goods
    merchant: Sells and buys
    buysAt: "Pays, % of the price"
    buysFor: "Pays {percent}% of the price for what you sell."
    open: Open to players
    close: Close to players
    closedNamed: "{name} (closed)"
    openFallen: "Open the fallen to players ({number})"
    free: Free of charge
    look: Take a look
    worth: "{subject} (worth {price})"
    fellow: You can hand over gear and coins, but not go through a companion's pack.
    nobody: There is nobody to deal with. Merchants, chests and the fallen appear here once the GM opens them.
    noHero: You have no hero to trade for.
  Quantity: { pieces: The number of pieces, coins: The number of coins }
  Report:
    bought: "{name} buys: {subject}"
    sold: "{name} sells: {subject}"
    split: "Coins shared out: {name}"
    unpaid: "{name} adds without paying: {subject}"
    opened: "Open to you: {name}"
    closed: "Closed to players: {name}"
  Refusal:
    notOpen: The GM has not opened that to you.
    goodsGone: "{name} no longer has that. Someone may have been quicker."
    tooFew: "{item}: {left} left. Someone may have been quicker."
    tooPoor: "{name} has too few pennies: {needs} needed, {has} left."
    tooFewCoins: "That cannot be split. Pennies: {coins}, members of the party: {members}."
    noRoom: "{name} cannot hold that many coins."
    newPrice: "That now comes to {price} p. Nothing has changed hands."
    onlyGear: "{name} ({type}) does not go on a merchant or in a chest, which take only gear."
