# Prices are in pennies.
knife:
  name: { en: Knife, pl: Nóż }
  icon: plain-dagger
  kind: melee
  damage: 3
  price: 4
  hands: 1
  traits: [blade, light]
  text:
    en: For bread, for rope and for the worst case.
    pl: Do chleba, do powroza i na czarną godzinę.

cudgel:
  name: { en: Cudgel, pl: Pałka }
  icon: wood-club
  kind: melee
  damage: 4
  price: 2
  hands: 1
  traits: [blunt]
  text:
    en: Oak, with flints grown into the head. No guard will call it a weapon.
    pl: Dębowa, z wrośniętymi krzemieniami. Żaden strażnik nie nazwie jej bronią.

spear:
  name: { en: Boar Spear, pl: Rohatyna }
  icon: barbed-spear
  kind: melee
  damage: 5
  price: 14
  hands: 1
  traits: [polearm]
  modifiers: damage 1 on trait=defence
  text:
    en: The crossbar keeps whatever you hit from coming any closer. It sounds a bog well, too.
    pl: Poprzeczka nie pozwala nadzianemu podejść bliżej. Dobrze też maca się nią bagno.

hatchet:
  name: { en: Hatchet, pl: Toporek }
  icon: hatchet
  kind: melee
  damage: 4
  price: 8
  hands: 1
  traits: [axe, light]
  text:
    en: It splits kindling, doors and shields.
    pl: Rąbie szczapy, drzwi i tarcze.

sabre:
  name: { en: Sabre, pl: Szabla }
  icon: sparkling-sabre
  kind: melee
  damage: 5
  price: 45
  hands: 1
  traits: [blade, light]
  modifiers: fortune 1 on card=melee trait=swift
  text:
    en: Light, quick and taken as a sign of good birth.
    pl: Lekka, szybka i uchodzi za dowód dobrego urodzenia.

sword:
  name: { en: Sword, pl: Miecz }
  icon: broadsword
  kind: melee
  damage: 6
  price: 70
  hands: 1
  traits: [blade]
  text:
    en: It has outlived three owners and is in no hurry.
    pl: Przeżył trzech właścicieli i nigdzie mu się nie spieszy.

war-flail:
  name: { en: War Flail, pl: Cep bojowy }
  icon: flail
  kind: melee
  damage: 7
  price: 80
  hands: 2
  traits: [blunt, heavy]
  text:
    en: Iron-bound, and nearly as dangerous to your neighbours. It takes both hands.
    pl: Okuty żelazem, groźny także dla sąsiadów w szyku. Wymaga obu rąk.

bardiche:
  name: { en: Bardiche, pl: Berdysz }
  icon: halberd
  kind: melee
  damage: 8
  price: 130
  hands: 2
  traits: [axe, polearm, heavy]
  modifiers: misfortune 1 on card=melee trait=swift
  text:
    en: A cubit of edge on a pole. It takes both hands and a high ceiling.
    pl: Łokieć ostrza na drzewcu. Wymaga obu rąk i wysokiej powały.

sling:
  name: { en: Sling, pl: Proca }
  icon: sling
  kind: ranged
  damage: 3
  price: 1
  hands: 1
  traits: [blunt, light]
  text:
    en: Every riverbank is an armoury.
    pl: Każdy brzeg rzeki to zbrojownia.

throwing-knives:
  name: { en: Throwing Knives, pl: Noże do rzucania }
  icon: thrown-daggers
  kind: ranged
  damage: 4
  price: 16
  hands: 1
  traits: [blade, thrown]
  text:
    en: Three in the belt and one that nobody knows about.
    pl: Trzy za pasem i jeden, o którym nikt nie wie.

hunting-bow:
  name: { en: Hunting Bow, pl: Łuk myśliwski }
  icon: pocket-bow
  kind: ranged
  damage: 5
  price: 30
  hands: 2
  traits: [bow]
  text:
    en: Yew and gut. Keep the string under your cap when it rains.
    pl: Cis i jelito. W deszcz cięciwę nosi się pod czapką.

crossbow:
  name: { en: Crossbow, pl: Kusza }
  icon: crossbow
  kind: ranged
  damage: 6
  price: 75
  hands: 2
  traits: [bow, heavy]
  modifiers: damage 1 on trait=aimed card=ranged
  text:
    en: A week's practice makes a peasant the equal of a knight, which knights resent.
    pl: Tydzień nauki i chłop dorównuje rycerzowi, czego rycerze nie mogą darować.

quarterstaff:
  name: { en: Pilgrim's Staff, pl: Kostur }
  icon: wood-stick
  kind: melee
  damage: 4
  price: 3
  hands: 2
  traits: [blunt, polearm]
  modifiers: fortune 1 on skill=endurance
  text:
    en: It has been to three shrines, and made a few converts on the way.
    pl: Był w trzech sanktuariach, a po drodze kilku nawrócił.

torch:
  name: { en: Torch, pl: Pochodnia }
  icon: torch
  kind: melee
  damage: 2
  price: 1
  hands: 1
  traits: [blunt, flame]
  against: misfortune 1 on weapon=beast
  text:
    en: Wolves respect it for exactly as long as it burns.
    pl: Wilki szanują ją dokładnie tak długo, jak się pali.

parrying-dagger:
  name: { en: Parrying Dagger, pl: Lewak }
  icon: sai
  kind: melee
  damage: 3
  price: 55
  hands: 1
  traits: [blade, light]
  against: misfortune 1 on card=melee weapon=blade
  text:
    en: The left hand knows very well what the right is doing.
    pl: Tu lewica doskonale wie, co czyni prawica.

war-pick:
  name: { en: War Pick, pl: Nadziak }
  icon: war-pick
  kind: melee
  damage: 5
  price: 60
  hands: 1
  traits: [blunt]
  modifiers: damage 1 on card=melee reckless
  text:
    en: Banned at three diets running, by deputies who had brought their own.
    pl: Zakazywany na trzech sejmach z rzędu przez posłów, którzy przyszli z własnymi.

javelins:
  name: { en: Javelins, pl: Sulice }
  icon: thrown-spear
  kind: ranged
  damage: 5
  price: 24
  hands: 1
  traits: [polearm, thrown]
  modifiers: misfortune 1 on card=ranged distance=far
  text:
    en: Throw them only at those who will not be throwing them back.
    pl: Rzucać tylko w tych, którzy nie zdążą odrzucić.

handgun:
  name: { en: Handgun, pl: Rusznica }
  icon: blunderbuss
  kind: ranged
  damage: 8
  price: 220
  hands: 2
  traits: [heavy]
  modifiers: challenge 1 on card=ranged reckless; misfortune 1 on skill=stealth
  text:
    en: It does not like to be hurried. The smell of its match arrives well before you do.
    pl: Nie znosi pośpiechu. Swąd lontu dociera na miejsce długo przed tobą.
