surgeons-bag:
  name: { en: Surgeon's Bag, pl: Torba felczerska }
  icon: shoulder-bag
  price: 35
  text:
    en: Needles, gut, a saw and a strap to bite on.
    pl: Igły, nici, piła i rzemień do zagryzania.

herb-pouch:
  name: { en: Herb Pouch, pl: Woreczek ziół }
  icon: powder-bag
  price: 6
  text:
    en: Yarrow, wormwood and something without a name.
    pl: Krwawnik, piołun i coś, co nie ma nazwy.

salt:
  name: { en: Bag of Salt, pl: Mieszek soli }
  icon: powder
  price: 8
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
  text:
    en: Horn panes and tallow for one night.
    pl: Rogowe szybki i łoju na jedną noc.

snares:
  name: { en: Snares, pl: Wnyki }
  icon: wolf-trap
  price: 7
  text:
    en: Enough wire for a supper, or for a hanging if the forester finds it.
    pl: Drutu starczy na wieczerzę albo, jeśli znajdzie go gajowy, na stryczek.

lockpicks:
  name: { en: Lockpicks, pl: Wytrychy }
  icon: keyring
  price: 20
  text:
    en: Sold as a set of toothpicks.
    pl: Sprzedawane jako komplet wykałaczek.

bagpipes:
  name: { en: Bagpipes, pl: Dudy }
  icon: bagpipes
  price: 28
  text:
    en: A whole goat, put to better use.
    pl: Cała koza, tylko lepiej wykorzystana.

rations:
  name: { en: Day's Rations, pl: Strawa na dzień }
  icon: bread
  quantity: 3
  price: 1
  text:
    en: Black bread, lard and an onion.
    pl: Razowiec, słonina i cebula.

flask:
  name: { en: Flask of Spirits, pl: Flaszka gorzałki }
  icon: round-bottom-flask
  price: 3
  text:
    en: For wounds, inside and out.
    pl: Na rany, te z wierzchu i te w środku.
