# What there is to find in the adventures.
flour-bin:
  name: { en: Flour Bin, pl: Skrzynia z mąką }
  icon: flour
  tint: ochre
  goods: { clapper: 1 }
  text:
    en: Bartosz has not baked since he hid it there.
    pl: Odkąd je tam schował, Bartosz nie piekł chleba.

company-chest:
  name: { en: Company Chest, pl: Skrzynia chorągwi }
  icon: locked-chest
  tint: rust
  money: 12
  goods: { bandages: 2, flask: 1, fire-pot: 1, tinderbox: 1 }
  text:
    en: It was made to hold the pay of four hundred men.
    pl: Zrobiono ją na żołd dla czterystu ludzi.

village-purse:
  name: { en: Knotted Kerchief, pl: Węzełek }
  icon: swap-bag
  tint: fen
  money: 40
  goods: { bridal-ribbon: 1, rations: 6 }
  text:
    en: The village's forty pennies. Add twenty if the heroes bargained.
    pl: Czterdzieści groszy od wsi. Dołóż dwadzieścia, jeśli bohaterowie je wytargowali.

toll-chest:
  name: { en: Toll Chest, pl: Skrzynia z mytem }
  icon: locked-chest
  tint: plum
  money: 35
  goods: { healing-draught: 1, rope: 1, lantern: 1 }
  text:
    en: A third of the day's take, and what was seized from those who could not pay.
    pl: Trzecia część dziennego utargu i fanty po tych, którzy nie mieli czym zapłacić.

knights-strongbox:
  name: { en: Knight's Strongbox, pl: Szkatuła rycerza }
  icon: locked-chest
  tint: slate
  money: 17
  goods: { looking-glass: 1, healing-draught: 1 }
  text:
    en: Three locks, mostly for the bills.
    pl: Trzy zamki, głównie na rachunki.

dorotas-purse:
  name: { en: Dorota's Purse, pl: Sakiewka Doroty }
  icon: swap-bag
  tint: slate
  money: 80
  text:
    en: She was saving it for a furnace of her own.
    pl: Odkładała to na własny piec.

miners-niche:
  name: { en: Miners' Niche, pl: Górniczy schowek }
  icon: wooden-crate
  tint: ash
  goods: { antidote: 2, bandages: 2, rations: 2, healing-draught: 1 }
  text:
    en: Whoever takes from it puts back twice as much. That is the rule, and it has never been written down.
    pl: Kto stąd weźmie, oddaje w dwójnasób. Tej zasady nigdy nie trzeba było spisywać.

shift-wages:
  name: { en: Wages, pl: Wypłata }
  icon: two-coins
  tint: ochre
  money: 200
  goods: { treasurers-lamp: 1 }
  text:
    en: Take the lamp out if the Treasurer was put down.
    pl: Jeśli Skarbnik został pokonany, usuń kaganek.
