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
