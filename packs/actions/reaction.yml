parry:
  name: { en: Parry, pl: Parowanie }
  icon: sword-clash
  type: reaction
  set: standard
  traits: [defence]
  text:
    en: Better a notch in the blade than in you.
    pl: Lepsza szczerba w ostrzu niż w tobie.
  both: { test: melee, needs: melee weapon; melee attack, recharge: 2 }
  green:
    mis: 2
    success: { 0: deflect 1, 3: deflect 2 }
  red:
    reach: engaged
    targets: 1
    success: { 0: deflect 1, 2: deflect 2; target exposed 1 }
    banes: { 1: self exposed 1 }

dodge:
  name: { en: Dodge, pl: Unik }
  icon: avoidance
  type: reaction
  set: standard
  traits: [defence]
  text:
    en: The best armour is being somewhere else.
    pl: Najlepszy pancerz to być gdzie indziej.
  both: { test: dodge, recharge: 2 }
  green:
    success: { 0: deflect 4 }
  red:
    success: { 0: deflect 2; self inspired 1 }
    banes: { 1: self exposed 1 }

block:
  name: { en: Block, pl: Blok }
  icon: shield-impact
  type: reaction
  set: standard
  traits: [defence]
  text:
    en: Limewood is cheaper than ribs.
    pl: Lipowa deska jest tańsza od żeber.
  both: { needs: shield, recharge: 3 }
  green:
    success: { 0: absorb 2 }
  red:
    test: strength
    success: { 0: absorb 2, 2: absorb 3; self inspired 1 }

hit-the-dirt:
  name: { en: Hit the Dirt, pl: Padnij }
  icon: body-balance
  type: reaction
  set: wildwood
  traits: [defence, swift]
  text:
    en: Mud washes out. Bolts do not.
    pl: Błoto się spierze. Bełt nie.
  both: { needs: ranged attack, recharge: 1 }
  green:
    success: { 0: deflect 3; self prone 1 }
  red:
    cost: fatigue 1
    success: { 0: deflect 2 }

counterthrust:
  name: { en: Counterthrust, pl: Przeciwcios }
  icon: crossed-sabres
  type: reaction
  set: highroad
  traits: [swift]
  text:
    en: Whoever reaches for you has left a door open.
    pl: Kto po ciebie sięga, zostawia otwarte drzwi.
  both: { test: fencing, needs: melee weapon; melee attack, recharge: 3, reach: engaged, targets: 1 }
  green:
    success: { 0: deflect 1; damage 1, 2: deflect 2; damage 2 }
  red:
    success: { 0: weapon damage -1, 2: weapon damage +1 }
    banes: { 1: self exposed 1 }

warding-sign:
  name: { en: Warding Sign, pl: Znak odczynienia }
  icon: magic-palm
  type: reaction
  set: old-ways
  traits: [defence, rite]
  text:
    en: Three fingers, one spit, and the harm goes looking for its owner.
    pl: Trzy palce, splunięcie i krzywda wraca szukać właściciela.
  both: { test: rites, mis: 4, cost: stress 1, recharge: 3 }
  green:
    success: { 0: absorb 3, 2: absorb 5 }
  red:
    reach: far
    targets: 1
    success: { 0: absorb 2; target stress +1, 2: absorb 3; target stress +2; target shaken 1 }
    banes: { 1: self shaken 1 }
