# The gear that only opponents have.
teeth:
  name: { en: Teeth, pl: Kły }
  icon: front-teeth
  unlisted: true
  kind: melee
  damage: 4
  hands: 0
  traits: [beast]
  text:
    en: Yellow, and more than seem necessary.
    pl: Żółte i jakby ich za dużo.

tusks:
  name: { en: Tusks, pl: Szable i fajki }
  icon: boar-tusks
  unlisted: true
  kind: melee
  damage: 6
  hands: 0
  traits: [beast]
  text:
    en: They whet each other with every bite.
    pl: Ostrzą się o siebie przy każdym kłapnięciu.

claws:
  name: { en: Claws, pl: Pazury }
  icon: claw-slashes
  unlisted: true
  kind: melee
  damage: 5
  hands: 0
  traits: [beast]
  text:
    en: Made for digging, and not particular about what.
    pl: Stworzone do grzebania, wszystko jedno w czym.

sickle:
  name: { en: Sickle, pl: Sierp }
  icon: sickle
  unlisted: true
  kind: melee
  damage: 9
  hands: 1
  traits: [blade]
  text:
    en: Too hot to touch.
    pl: Parzy przy dotknięciu.

thick-hide:
  name: { en: Thick Hide, pl: Gruba skóra }
  icon: animal-hide
  unlisted: true
  armour: 2
  text:
    en: Caked with mud, resin and old arrowheads.
    pl: Pokryta błotem, żywicą i starymi grotami.

hook-gun:
  name: { en: Hook Gun, pl: Hakownica }
  icon: musket
  unlisted: true
  kind: ranged
  damage: 6
  hands: 2
  traits: [heavy]
  text:
    en: An iron pipe on a stick. The hook goes over a wall, to save the shoulder.
    pl: Żelazna rura na kiju. Hak zaczepia się o mur, żeby ocalić bark.

whip:
  name: { en: Whip, pl: Bat }
  icon: slavery-whip
  unlisted: true
  kind: melee
  damage: 4
  hands: 1
  traits: [light]
  text:
    en: He does not own a horse.
    pl: Konia właściciel nie ma.

pickaxe:
  name: { en: Pickaxe, pl: Kilof }
  icon: war-pick
  unlisted: true
  kind: melee
  damage: 6
  hands: 2
  traits: [heavy]
  text:
    en: The handle has worn to the shape of two hands.
    pl: Stylisko wytarło się w kształt dwóch dłoni.
