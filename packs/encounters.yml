# The adventure's fights. `npm run balance` plays each, and the demo world's scene shows the standard one.
wolves:
  name: { en: Wolves on the Causeway, pl: Wilki na grobli }
  foes: { wolf: 6 }

standard:
  name: { en: The Tar Kiln, pl: Smolarnia }
  foes: { sergeant: 1, bruiser: 1, deserter: 3, crossbowman: 1 }

ford:
  name: { en: The Ford at Dusk, pl: Bród o zmierzchu }
  foes: { ford-bride: 1, drowned: 6 }

toll:
  name: { en: The Chain Across the River, pl: Łańcuch w poprzek rzeki }
  foes: { robber-knight: 1 }

noon:
  name: { en: Noon in the Rye, pl: Południe w życie }
  foes: { noon-wraith: 1 }

bog:
  name: { en: The Hut on the Bog, pl: Chata na mokradłach }
  foes: { bog-witch: 1, drowned: 2 }

goblins:
  name: { en: A Dozen Goblins, pl: Tuzin goblinów }
  foes: { goblin: 12 }
