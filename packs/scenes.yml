# A key names a map in tools/build/maps. A square is `column,row` from 0,0, and a third number is its elevation.
# A fight takes its numbers from encounters.yml: those who outnumber their squares stand on the nearest free ones.
alder-ford:
  name: { en: Alder Ford, pl: Olszowy Bród }
  fights:
    ford: { ford-bride: "13,4", drowned: "12,5 14,5 11,6 15,6 12,9 14,9" }
  stores: { flour-bin: "3,6" }
  people:
    bartosz: { name: { en: Bartosz, pl: Bartosz }, icon: farmer, tint: ochre, at: "5,7" }
    dobra: { name: { en: Dobra, pl: Dobra }, icon: hood, tint: plum, at: "5,5" }
  hidden: [ford-bride, drowned, flour-bin]

causeway:
  name: { en: The Causeway, pl: Grobla }
  fights:
    wolves: { wolf: "12,8 14,8 13,10 12,9 15,9 14,7" }
    bog: { bog-witch: "15,2", drowned: "14,4 17,4" }
  hidden: [bog-witch, drowned]

tar-kiln:
  name: { en: The Tar Kiln, pl: Smolarnia }
  fights:
    standard: { sergeant: "10,6", bruiser: "12,6", deserter: "10,5 9,8 12,8", crossbowman: "11,2,4" }
  stores: { company-chest: "9,4" }

rye-field:
  name: { en: The Rye Field, pl: Łan żyta }
  fights:
    rye: { noon-wraith: "14,4", wisp: "10,3 17,7" }
  people:
    dorota: { name: { en: Dorota, pl: Dorota }, icon: anvil-impact, tint: plum, at: "13,5" }
  hidden: [wisp]

toll-chain:
  name: { en: The Chain, pl: Łańcuch }
  fights:
    chain: { steward: "13,5", tollman: "10,5 10,6 12,6 12,7 11,5", mastiff: "17,3 18,4", crossbowman: "16,6" }
  stores: { pedlar: "7,7", toll-chest: "15,1" }
  people:
    dorota: { name: { en: Dorota, pl: Dorota }, icon: anvil-impact, tint: plum, at: "2,6" }
  hidden: [toll-chest]

tower-yard:
  name: { en: Crooked Tower, pl: Krzywa Wieża }
  sight: true
  fights:
    tower: { robber-knight: "14,6", handgunner: "12,7", tollman: "7,5 7,8" }
  stores: { knights-strongbox: "17,7" }
  people:
    idzi: { name: { en: Idzi, pl: Idzi }, icon: blacksmith, tint: slate, at: "16,5" }
  hidden: [idzi]

foundry:
  name: { en: The Foundry, pl: Ludwisarnia }
  fights:
    foundry: { slag-man: "16,5", goblin: "17,8 16,8 18,9 17,9 15,7 16,7 8,12 9,12 10,12 11,12 7,12 9,13" }
  people:
    idzi: { name: { en: Idzi, pl: Idzi }, icon: blacksmith, tint: slate, at: "9,6" }
    dorota: { name: { en: Dorota, pl: Dorota }, icon: anvil-impact, tint: plum, at: "7,4" }
  hidden: [slag-man, goblin]

old-gallery:
  name: { en: The Old Gallery, pl: Stary chodnik }
  sight: true
  fights:
    gallery: { basilisk: "15,4", pit-rat: "8,11 8,12 7,10 9,10 8,4 8,3 9,5 8,5" }
  stores: { miners-niche: "6,2" }
  people:
    idzi: { name: { en: Idzi, pl: Idzi }, icon: blacksmith, tint: slate, at: "3,8" }
  hidden: [pit-rat]

treasury:
  name: { en: The Treasurer's Hall, pl: Komora Skarbnika }
  sight: true
  fights:
    shift: { treasurer: "16,7", hewer: "7,2 12,2 9,11 15,11" }
  people:
    idzi: { name: { en: Idzi, pl: Idzi }, icon: blacksmith, tint: slate, at: "2,7" }
