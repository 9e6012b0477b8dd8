# Cards for one family of weapons.
split-the-shield:
  name: { en: Split the Shield, pl: Na drzazgi }
  icon: cracked-shield
  type: melee
  set: steel
  traits: [heavy]
  rank: 2
  text:
    en: It is only firewood with a coat of arms on it.
    pl: To zwykłe drewno na opał, tyle że z herbem.
  both: { test: melee, needs: weapon trait axe, recharge: 2, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage +1; target remove guarded; target exposed 2 }
    boons: { 1: damage 2 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +4; target remove guarded; target exposed 3 }
    boons: { 1: target bleeding }
    banes: { 1: fatigue +1 }

ring-the-helmet:
  name: { en: Ring the Helmet, pl: Po czerepie }
  icon: knocked-out-stars
  type: melee
  set: steel
  traits: [heavy]
  rank: 2
  text:
    en: The better the helmet, the purer the note.
    pl: Im lepszy hełm, tym czystszy dźwięk.
  both: { test: melee, needs: weapon trait blunt, recharge: 3, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage; target stunned 1, 2: weapon damage +2; target stunned 1 }
  red:
    mis: 4
    success: { 0: weapon damage +4; target stunned 2, 2: weapon damage +5; target stunned 2; target prone 1 }
    banes: { 1: self exposed 1 }

sweep-the-legs:
  name: { en: Sweep the Legs, pl: Podcięcie }
  icon: tripwire
  type: melee
  set: wildwood
  traits: [trick, defence]
  text:
    en: They all watch the sharp end.
    pl: Wszyscy pilnują ostrego końca.
  both: { test: melee, needs: weapon trait polearm, recharge: 2, reach: engaged, targets: 1 }
  green:
    mis: 2
    success: { 0: damage 2; target prone 1, 2: damage 3; target prone 1; self guarded 1 }
  red:
    success: { 0: weapon damage +1; target prone 1, 2: weapon damage +3; target prone 2 }
    banes: { 2: self prone 1 }

cross-cut:
  name: { en: Cross Cut, pl: Sztuka krzyżowa }
  icon: saber-slash
  type: melee
  set: steel
  traits: [swift, aimed]
  rank: 3
  prerequisites: Fencing 9; card lunge
  text:
    en: Two strokes, signed like a man who cannot write.
    pl: Dwa cięcia. Podpis jak u niepiśmiennego.
  both: { test: fencing, needs: weapon trait blade, recharge: 3, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage; weapon damage; self guarded 1, 2: weapon damage +1; weapon damage +1; self guarded 2 }
  red:
    dice: { challenge: 1 }
    success: { 0: weapon damage +3; weapon damage +3; target bleeding }
    boons: { 1: recharge -1 }
    banes: { 1: self exposed 1 }

empty-the-quiver:
  name: { en: Empty the Quiver, pl: Do dna kołczanu }
  icon: striking-arrows
  type: ranged
  set: wildwood
  traits: [swift, area]
  rank: 3
  prerequisites: Shooting 10; card two-in-the-air
  text:
    en: You can gather them up afterwards. They will not be going anywhere.
    pl: Potem się je pozbiera. Nigdzie sobie nie pójdą.
  both: { test: shooting, needs: ranged weapon, recharge: 5, reach: far, targets: 4, area: enemies near the target }
  green:
    success: { 0: weapon damage -1; target shaken 1, 2: weapon damage; target shaken 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: weapon damage +2; fatigue +2, 2: weapon damage +3; target pinned 1; fatigue +2 }
