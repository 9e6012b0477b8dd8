surgeons-bag:
  name: { en: Surgeon's Bag, pl: Torba felczerska }
  icon: shoulder-bag
  price: 35
  modifiers: fortune 1 on skill=medicine
  text:
    en: Needles, gut, a saw and a strap to bite on.
    pl: Igły, nici, piła i rzemień do zagryzania.

herb-pouch:
  name: { en: Herb Pouch, pl: Woreczek ziół }
  icon: powder-bag
  price: 6
  traits: [healing]
  charges: 3
  consumed: true
  use:
    test: herbalism
    mis: 2
    reach: engaged
    targets: 1
    success: { 0: target heal 1; target fatigue -1, 2: target heal 2; target fatigue -2 }
  text:
    en: Yarrow, wormwood and something without a name.
    pl: Krwawnik, piołun i coś, co nie ma nazwy.

salt:
  name: { en: Bag of Salt, pl: Mieszek soli }
  icon: powder
  price: 8
  charges: 5
  text:
    en: It keeps meat in and the dead out.
    pl: Mięso chroni przed zepsuciem, a próg przed umarłymi.

rope:
  name: { en: Rope, pl: Lina }
  icon: rope-coil
  price: 5
  text:
    en: Twenty metres of tarred hemp.
    pl: Dwadzieścia metrów smołowanych konopi.

lantern:
  name: { en: Lantern, pl: Latarnia }
  icon: old-lantern
  price: 9
  traits: [flame]
  text:
    en: Horn panes and tallow for one night.
    pl: Rogowe szybki i łoju na jedną noc.

snares:
  name: { en: Snares, pl: Wnyki }
  icon: wolf-trap
  price: 7
  modifiers: fortune 1 on skill=survival
  text:
    en: Enough wire for a supper, or for a hanging if the forester finds it.
    pl: Drutu starczy na wieczerzę albo, jeśli znajdzie go gajowy, na stryczek.

lockpicks:
  name: { en: Lockpicks, pl: Wytrychy }
  icon: keyring
  price: 20
  modifiers: fortune 1 on skill=sleight-of-hand
  text:
    en: Sold as a set of toothpicks.
    pl: Sprzedawane jako komplet wykałaczek.

bagpipes:
  name: { en: Bagpipes, pl: Dudy }
  icon: bagpipes
  price: 28
  modifiers: fortune 1 on trait=song
  text:
    en: A whole goat, put to better use.
    pl: Cała koza, tylko lepiej wykorzystana.

rations:
  name: { en: Day's Rations, pl: Strawa na dzień }
  icon: bread
  quantity: 3
  price: 1
  consumed: true
  use:
    success: { 0: fatigue -1 }
  text:
    en: Black bread, lard and an onion.
    pl: Razowiec, słonina i cebula.

flask:
  name: { en: Flask of Spirits, pl: Flaszka gorzałki }
  icon: round-bottom-flask
  price: 3
  charges: 3
  consumed: true
  use:
    success: { 0: stress -2; fatigue +1 }
  text:
    en: For wounds, inside and out.
    pl: Na rany, te z wierzchu i te w środku.

healing-draught:
  name: { en: Healing Draught, pl: Napój leczniczy }
  icon: health-potion
  price: 25
  traits: [healing]
  consumed: true
  use:
    success: { 0: heal 4 }
  text:
    en: Comfrey, honey and adder. Hold your nose.
    pl: Żywokost, miód i żmija. Pić z zatkanym nosem.

bandages:
  name: { en: Bandages, pl: Szarpie }
  icon: bandage-roll
  quantity: 2
  price: 4
  traits: [healing]
  consumed: true
  use:
    test: medicine
    mis: 2
    reach: engaged
    targets: 1
    success: { 0: target heal 2; target remove bleeding, 2: target heal 3; target remove bleeding }
  text:
    en: Somebody's best shirt, boiled and torn into strips.
    pl: Czyjaś odświętna koszula, wygotowana i podarta na pasy.

antidote:
  name: { en: Antidote, pl: Driakiew }
  icon: drink-me
  price: 20
  traits: [healing]
  consumed: true
  use:
    success: { 0: self remove every poison; fatigue +1 }
  text:
    en: Sixty-four ingredients, of which one or two may matter.
    pl: Sześćdziesiąt cztery składniki, z których może ze dwa coś dają.

smelling-salts:
  name: { en: Smelling Salts, pl: Sole trzeźwiące }
  icon: corked-tube
  price: 12
  charges: 3
  consumed: true
  use:
    reach: engaged
    targets: 1
    success: { 0: target stress -1; target remove stunned }
  text:
    en: One sniff wakes the fainting. Two would wake the dead.
    pl: Jedno pociągnięcie nosem cuci omdlałych. Dwa ocuciłyby umarłego.

fire-pot:
  name: { en: Fire Pot, pl: Garnek ognisty }
  icon: molotov
  price: 18
  traits: [thrown]
  consumed: true
  use:
    test: dexterity
    needs: gear trait flame
    reach: near
    targets: 1
    success: { 0: damage 3; target burning, 2: damage 5; target burning }
    banes: { 2: self damage 2 }
  text:
    en: Pitch, sulphur and a short wick. Light it, and do not stop to admire it.
    pl: Smoła, siarka i krótki lont. Podpalić i nie podziwiać.

tinderbox:
  name: { en: Tinderbox, pl: Krzesiwo }
  icon: flint-spark
  price: 2
  traits: [flame]
  text:
    en: Steel, flint and a scrap of tinder that must never get wet.
    pl: Stal, krzemień i hubka, której nie wolno zamoczyć.

barbed-arrows:
  name: { en: Barbed Arrows, pl: Strzały z zadziorami }
  icon: broadhead-arrow
  price: 15
  charges: 3
  consumed: true
  use:
    test: shooting
    needs: weapon trait bow
    reach: far
    targets: 1
    success: { 0: damage 2; target bleeding, 2: damage 4; target bleeding }
  text:
    en: They go in like any other.
    pl: Wchodzą jak każde inne.

weighted-net:
  name: { en: Weighted Net, pl: Sieć z ciężarkami }
  icon: fishing-net
  price: 10
  traits: [thrown]
  consumed: true
  use:
    test: dexterity vs dodge
    reach: near
    targets: 1
    success: { 0: target pinned, 2: target pinned; target prone }
  text:
    en: Nobody who gets out of it leaves it worth mending.
    pl: Kto się z niej wyplącze, nie zostawia nic do cerowania.

quicklime:
  name: { en: Twist of Quicklime, pl: Tutka wapna }
  icon: dust-cloud
  price: 6
  traits: [thrown]
  consumed: true
  use:
    test: sleight-of-hand
    reach: engaged
    targets: 1
    success: { 0: target blinded }
    banes: { 2: self blinded }
  text:
    en: First see which way the wind blows.
    pl: Najpierw sprawdź, skąd wieje.

smoke-pot:
  name: { en: Smoke Pot, pl: Garnek dymny }
  icon: smoke-bomb
  price: 22
  consumed: true
  use:
    needs: gear trait flame
    success: { 0: allies hidden 1 }
  text:
    en: Wet straw, tar and a beekeeper's secret.
    pl: Mokra słoma, dziegieć i sekret bartnika.

fly-agaric:
  name: { en: Fly Agaric Brew, pl: Napar z muchomora }
  icon: mushroom-gills
  price: 14
  consumed: true
  use:
    success: { 0: self enraged; self remove frightened; stress +1; turn reckless }
  text:
    en: Afterwards the others will tell you how it went.
    pl: Potem inni ci opowiedzą, jak było.

blessed-candle:
  name: { en: Thunder Candle, pl: Gromnica }
  icon: candle-light
  price: 16
  charges: 2
  consumed: true
  use:
    test: rites
    mis: 2
    needs: gear trait flame
    success: { 0: allies stress -1; allies remove frightened }
  text:
    en: Lit for storms and for deathbeds. Do not tell the others which this is.
    pl: Pali się ją w czasie burzy i przy konających. Nie mów reszcie, o co chodzi tym razem.
