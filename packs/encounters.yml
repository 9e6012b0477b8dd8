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
