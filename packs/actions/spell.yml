# These fill and spend Power, which the talent Storm-born gives.
gather-the-wind:
  name: { en: Gather the Wind, pl: Zbieranie wiatru }
  icon: whirlwind
  type: spell
  set: old-ways
  traits: [rite]
  text:
    en: Wind it round your fingers like wool. Mind how much you take.
    pl: Nawijasz go na palce jak wełnę. Byle nie za dużo.
  both: { test: rites, recharge: 0 }
  green:
    mis: 2
    success: { 0: Power +2, 3: Power +3 }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: Power +3; self inspired 1, 2: Power +4; self inspired 1 }
    banes: { 1: Power +1; fatigue +1 }

dry-thunder:
  name: { en: Dry Thunder, pl: Grom z jasnego nieba }
  icon: lightning-branches
  type: spell
  set: old-ways
  traits: [rite]
  text:
    en: Not a cloud in sight, and a smell of singed hair.
    pl: Ani jednej chmury, a czuć spalonym włosem.
  both: { test: rites, recharge: 1, reach: far, targets: 1 }
  green:
    cost: Power 2
    mis: 2
    success: { 0: damage 7, 2: damage 9 }
    boons: { 1: Power +1 }
  red:
    cost: Power 4
    success: { 0: damage 12; target shaken 1, 2: damage 15; target shaken 1 }
    banes: { 1: self damage 2 }

marsh-light:
  name: { en: Marsh Light, pl: Błędny ognik }
  icon: spark-spirit
  type: spell
  set: old-ways
  traits: [rite, trick]
  text:
    en: It only wants to be looked at. From very close.
    pl: Chce tylko, żeby na niego popatrzeć. Z bardzo bliska.
  both: { test: rites, recharge: 2, reach: near, targets: 1 }
  green:
    cost: Power 1
    mis: 2
    success: { 0: target blinded 1, 2: target blinded 1; target exposed 1 }
    boons: { 1: Power +1 }
  red:
    cost: Power 2
    success: { 0: target blinded 1; target burning 2, 2: target blinded 2; target burning 3 }
    banes: { 1: self exposed 1 }

black-frost:
  name: { en: Black Frost, pl: Czarny mróz }
  icon: frozen-body
  type: spell
  set: old-ways
  traits: [rite]
  rank: 2
  prerequisites: card gather-the-wind
  text:
    en: In July. Boots first.
    pl: W lipcu. Zaczyna od butów.
  both: { test: rites, recharge: 2, reach: near, targets: 1 }
  green:
    cost: Power 2
    mis: 2
    success: { 0: damage 4; target pinned 2, 2: damage 6; target pinned 2 }
  red:
    cost: Power 3
    success: { 0: damage 8; target pinned 2, 2: damage 9; target pinned 2; target stunned 1 }
    banes: { 1: fatigue +2 }

devils-wedding:
  name: { en: Devil's Wedding, pl: Diabelskie wesele }
  icon: tornado
  type: spell
  set: old-ways
  traits: [rite, area]
  rank: 2
  prerequisites: card gather-the-wind
  text:
    en: That is what they call a whirlwind on the road. Everyone is asked to dance.
    pl: Tak się mówi na wir na gościńcu. Do tańca proszą każdego.
  both: { test: rites, recharge: 3, reach: near, targets: 3, area: enemies engaged with the target }
  green:
    cost: Power 2
    success: { 0: damage 2; target prone 1, 2: damage 3; target prone 1 }
  red:
    cost: Power 3
    dice: { challenge: 1 }
    success: { 0: damage 5; target prone 1, 2: damage 7; target prone 2 }
    banes: { 1: self prone 1 }

sun-shower:
  name: { en: Sun Shower, pl: Ślepy deszcz }
  icon: raining
  type: spell
  set: old-ways
  traits: [rite, healing]
  rank: 2
  prerequisites: card gather-the-wind
  text:
    en: Warm, brief, and only on your side of the field.
    pl: Ciepły, krótki i tylko po waszej stronie pola.
  both: { test: rites, recharge: 5 }
  green:
    cost: Power 2
    mis: 2
    success: { 0: allies remove burning; allies fatigue -1, 2: allies remove burning; allies fatigue -2 }
  red:
    cost: Power 4
    success: { 0: allies remove burning; allies heal 3, 2: allies remove burning; allies heal 4 }
    banes: { 1: self feverish }

hailstorm:
  name: { en: Hailstorm, pl: Gradobicie }
  icon: snowing
  type: spell
  set: old-ways
  traits: [rite, area]
  rank: 3
  career: cloud-herder
  text:
    en: It had to fall on somebody's field.
    pl: Na czyjeś pole musiał spaść.
  both: { test: rites, recharge: 5, if: { en: You are outdoors., pl: Jesteś pod gołym niebem. } }
  green:
    cost: Power 4
    success: { 0: enemies damage 4, 2: enemies damage 5; enemies shaken 1 }
  red:
    cost: Power 6
    mis: 4
    success: { 0: enemies damage 8, 2: enemies damage 9; enemies stunned 1 }
    banes: { 1: allies damage 2 }
