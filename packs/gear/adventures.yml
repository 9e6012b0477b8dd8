# What only the adventures give. No shop or compendium has it.
clapper:
  name: { en: Clapper, pl: Serce dzwonu }
  icon: bone-mace
  unlisted: true
  kind: melee
  damage: 6
  hands: 2
  price: 10
  traits: [blunt, heavy]
  text:
    en: Twenty pounds of iron, white with flour.
    pl: Dwadzieścia funtów żelaza, białych od mąki.

bridal-ribbon:
  name: { en: Bridal Ribbon, pl: Ślubna wstążka }
  icon: ribbon
  unlisted: true
  price: 15
  against: misfortune 1 on trait=fear
  text:
    en: It never quite dries. Whoever wears it has been asked to a worse party before.
    pl: Nigdy do końca nie wysycha. Kto ją nosi, bywał już proszony na gorsze wesela.

looking-glass:
  name: { en: Looking-glass, pl: Zwierciadło }
  icon: mirror-mirror
  unlisted: true
  price: 40
  modifiers: fortune 1 on skill=awareness
  text:
    en: Good for seeing round corners, and for anything that should not be looked in the eye.
    pl: Dobre do zaglądania za róg i na wszystko, czemu lepiej nie patrzeć w oczy.

treasurers-lamp:
  name: { en: Treasurer's Lamp, pl: Kaganek Skarbnika }
  icon: lantern-flame
  unlisted: true
  price: 150
  traits: [flame]
  modifiers: lessMisfortune 2 on perception; fortune 1 on skill=insight
  text:
    en: The blue flame needs no oil, and leans away from a lie.
    pl: Błękitny płomyk nie potrzebuje oleju i odchyla się od kłamstwa.
