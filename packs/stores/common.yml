# Merchants and chests for any adventure. `text` is for the GM.
pedlar:
  name: { en: Pedlar, pl: Kramarz }
  icon: swap-bag
  tint: ochre
  merchant: true
  money: 60
  goods:
    {
      knife: 2,
      sling: 2,
      heavy-cloak: 1,
      rope: 2,
      lantern: 1,
      tinderbox: 3,
      rations: 12,
      flask: 3,
      salt: 2,
      snares: 1,
      torch: 6,
      quarterstaff: 2,
      whetstone: 1,
      woodcutters-gloves: 1,
      hobnailed-boots: 1,
      porters-belt: 1,
      weighted-net: 1,
      scapular: 1,
      fine-clothes: 1,
      wolfskin: 1,
    }
  text:
    en: He has walked here from wherever things are cheaper, and will tell you how far that was.
    pl: Przyszedł pieszo stamtąd, gdzie jest taniej, i chętnie opowie, jak to daleko.

armourer:
  name: { en: Armourer, pl: Płatnerz }
  icon: hammer-nails
  tint: rust
  merchant: true
  money: 200
  goods:
    {
      hatchet: 2,
      spear: 2,
      sabre: 1,
      sword: 1,
      war-flail: 1,
      bardiche: 1,
      throwing-knives: 1,
      hunting-bow: 1,
      crossbow: 1,
      padded-jack: 3,
      mail-shirt: 1,
      cuirass: 1,
      round-shield: 2,
      pavise: 1,
      buckler: 1,
      kettle-hat: 2,
      parrying-dagger: 1,
      war-pick: 1,
      javelins: 2,
      handgun: 1,
      barbed-arrows: 4,
      bandolier: 1,
    }
  text:
    en: Nobody has ever come back to complain, which he takes for praise.
    pl: Nikt jeszcze nie wrócił z reklamacją, co bierze za pochwałę.

apothecary:
  name: { en: Apothecary, pl: Aptekarka }
  icon: bubbling-bowl
  tint: fen
  merchant: true
  buys: 40
  money: 80
  goods:
    {
      healing-draught: 3,
      antidote: 2,
      bandages: 8,
      herb-pouch: 2,
      smelling-salts: 2,
      surgeons-bag: 1,
      fire-pot: 1,
      smoke-pot: 2,
      quicklime: 3,
      fly-agaric: 2,
      blessed-candle: 2,
      herbal: 1,
      spyglass: 1,
    }
  text:
    en: Cures stand on the left and poisons on the right. Some jars are in the middle.
    pl: Leki stoją po lewej, trucizny po prawej. Kilka słojów stoi pośrodku.

chest:
  name: { en: Iron-bound Chest, pl: Okuta skrzynia }
  icon: locked-chest
  tint: ash
  money: 24
  goods: { healing-draught: 1, flask: 1, knife: 1 }
  text:
    en: The lock cost more than what it guards. Open it to the players once they have got past it.
    pl: Zamek kosztował więcej niż to, czego strzeże. Otwórz ją dla graczy, gdy sobie z nim poradzą.
