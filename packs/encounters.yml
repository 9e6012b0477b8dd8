# The adventures' fights, each with the evening of play that it is meant for. The demo world shows the standard one.
wolves:
  name: { en: Wolves on the Causeway, pl: Wilki na grobli }
  evening: 1
  foes: { wolf: 6 }

bog:
  name: { en: The Hut on the Stump, pl: Chatka na pniu }
  evening: 1
  foes: { bog-witch: 1, drowned: 4 }

standard:
  name: { en: The Tar Kiln, pl: Smolarnia }
  evening: 1
  foes: { sergeant: 1, bruiser: 1, deserter: 3, crossbowman: 1 }

ford:
  name: { en: The Ford at Dusk, pl: Bród o zmierzchu }
  evening: 1
  foes: { ford-bride: 1, drowned: 11 }

rye:
  name: { en: The Rye at Noon, pl: Żyto w południe }
  evening: 2
  foes: { noon-wraith: 1, wisp: 8 }

chain:
  name: { en: The Chain, pl: Łańcuch }
  evening: 2
  foes: { steward: 1, tollman: 3, mastiff: 2, crossbowman: 2 }

tower:
  name: { en: The Tower Yard, pl: Dziedziniec wieży }
  evening: 2
  foes: { robber-knight: 1, handgunner: 1, tollman: 4 }

foundry:
  name: { en: The Night of the Casting, pl: Noc odlewu }
  evening: 3
  foes: { slag-man: 2, goblin: 9 }

gallery:
  name: { en: The Old Gallery, pl: Stary chodnik }
  evening: 3
  foes: { basilisk: 1, pit-rat: 13 }

shift:
  name: { en: The End of the Shift, pl: Koniec szychty }
  evening: 3
  foes: { treasurer: 1, hewer: 7 }
