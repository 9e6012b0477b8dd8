# These fill and spend Favour, which the talent Devout gives.
short-prayer:
  name: { en: Short Prayer, pl: Krótki pacierz }
  icon: prayer
  type: blessing
  set: old-ways
  traits: [rite]
  text:
    en: The saints are busy. Come to the point.
    pl: Święci mają pełne ręce roboty. Mów, o co chodzi.
  both: { test: composure, recharge: 1 }
  green:
    success: { 0: Favour +2, 2: Favour +3 }
    boons: { 1: self guarded 1 }
  red:
    mis: 4
    success: { 0: Favour +3; self inspired 1, 2: Favour +4; self inspired 2 }
    banes: { 1: stress +1 }

borrowed-breath:
  name: { en: Borrowed Breath, pl: Pożyczony oddech }
  icon: holy-symbol
  type: blessing
  set: old-ways
  traits: [rite, healing]
  text:
    en: Not today, you say, and somebody listens.
    pl: Jeszcze nie dziś, mówisz, i ktoś cię słucha.
  both: { test: composure, recharge: 3, reach: near, targets: 1 }
  green:
    cost: Favour 2
    mis: 2
    success: { 0: target heal 4, 2: target heal 6 }
    boons: { 1: target stress -1 }
  red:
    cost: Favour 3
    success: { 0: target heal 8; fatigue +1, 2: target heal 10; fatigue +1 }
    banes: { 1: stress +1 }

bless-the-iron:
  name: { en: Bless the Iron, pl: Święcone żelazo }
  icon: shining-sword
  type: blessing
  set: old-ways
  traits: [rite]
  text:
    en: The rite was written for ploughshares. Nobody up there has complained.
    pl: Formułę ułożono dla lemieszy. Z góry nikt dotąd nie protestował.
  both: { test: composure, recharge: 2, reach: near, targets: 1 }
  green:
    cost: Favour 1
    mis: 2
    success: { 0: target inspired 3, 2: target inspired 3; target guarded 1 }
  red:
    cost: Favour 2
    success: { 0: target inspired 4; target enraged, 2: target inspired 5; target enraged }
    banes: { 1: target stress +1 }

under-the-mantle:
  name: { en: Under the Mantle, pl: Pod płaszczem }
  icon: angel-wings
  type: blessing
  set: old-ways
  traits: [rite, defence]
  rank: 2
  prerequisites: card short-prayer
  text:
    en: In the pictures there is room under it for a whole town.
    pl: Na obrazach mieści się pod nim całe miasto.
  both: { test: composure, recharge: 4 }
  green:
    cost: Favour 2
    mis: 2
    success: { 0: allies guarded 1; allies remove frightened, 2: allies guarded 2; allies remove frightened }
  red:
    cost: Favour 3
    success: { 0: allies hidden 3; allies remove frightened; self exposed 2, 2: allies hidden 3; allies guarded 3 }
    banes: { 1: stress +1 }

holy-well:
  name: { en: Holy Well, pl: Woda ze źródełka }
  icon: holy-water
  type: blessing
  set: old-ways
  traits: [rite, healing]
  text:
    en: It tastes of iron and frogs, and the fever cannot abide it.
    pl: Czuć ją żelazem i żabą, ale gorączka jej nie znosi.
  both: { test: composure, recharge: 4, reach: engaged, targets: 1 }
  green:
    cost: Favour 1
    mis: 2
    success: { 0: target remove every poison; target remove feverish }
    boons: { 1: target heal 1 }
  red:
    cost: Favour 2
    success: { 0: target remove every poison; target remove feverish; target heal 4 }
    banes: { 1: self poisoned 2 }

anathema:
  name: { en: Anathema, pl: Anatema }
  icon: ringing-bell
  type: blessing
  set: old-ways
  traits: [rite, fear]
  rank: 2
  prerequisites: card short-prayer
  text:
    en: Cursed standing and sitting, waking and sleeping. It is a long list.
    pl: Przeklęty, gdy stoi i gdy siedzi, gdy czuwa i gdy śpi. Lista jest długa.
  both: { test: composure, recharge: 2, reach: near, targets: 1 }
  green:
    cost: Favour 2
    mis: 2
    success: { 0: damage 4; target frightened 2, 2: damage 6; target frightened 2 }
  red:
    cost: Favour 3
    success: { 0: damage 9; target frightened 3, 2: damage 11; target frightened 3 }
    banes: { 1: Favour -1; stress +1 }

small-miracle:
  name: { en: Small Miracle, pl: Mały cud }
  icon: sunbeams
  type: blessing
  set: old-ways
  traits: [rite, healing]
  rank: 3
  prerequisites: card borrowed-breath; Composure 8
  text:
    en: Afterwards everyone agrees that it had looked worse than it was.
    pl: Potem wszyscy są zgodni, że to tylko tak groźnie wyglądało.
  both: { test: composure, recharge: 8, cost: Favour 5 }
  green:
    success: { 0: allies heal 4; allies remove bleeding, 2: allies heal 5; allies remove bleeding }
  red:
    mis: 4
    success: { 0: allies heal 7; allies remove dying; fatigue +3 }
    boons: { 1: allies inspired 1 }
    banes: { 1: stress +2 }
