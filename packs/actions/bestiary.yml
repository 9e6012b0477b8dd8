# Cards that only opponents hold.
savage:
  name: { en: Savage, pl: Szarpanie }
  icon: fangs
  type: melee
  set: bestiary
  traits: [beast]
  unlisted: true
  text:
    en: First the legs, then the throat.
    pl: Najpierw nogi, potem gardło.
  both: { test: brawling, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage, 2: weapon damage; target exposed 1 }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: weapon damage +1, 2: weapon damage +2; target fatigue +1 }
    banes: { 1: self exposed 1 }

drag-under:
  name: { en: Drag Under, pl: Pod wodę }
  icon: drowning
  type: melee
  set: bestiary
  traits: [fear]
  unlisted: true
  text:
    en: It only wants company.
    pl: Chce tylko mieć towarzystwo.
  both:
    reach: engaged
    targets: 1
    test: brawling vs athletics
    recharge: 2
    if: { en: The target stands in water., pl: Cel stoi w wodzie. }
  green:
    success: { 0: damage 2; target fatigue +2 }
    boons: { 1: target stress +1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: damage 4; target fatigue +3; target shaken 1 }
    banes: { 1: self exposed 1 }

dread-wail:
  name: { en: Dread Wail, pl: Zawodzenie }
  icon: sonic-shout
  type: special
  set: bestiary
  traits: [fear, area]
  unlisted: true
  text:
    en: You hear your own name in it.
    pl: Słychać w nim twoje imię.
  both:
    reach: near
    targets: 2
    test: intimidation vs composure
    recharge: 3
  green:
    success: { 0: target stress +1; target shaken 1, 2: target stress +2; target shaken 2 }
  red:
    dice: { challenge: 1 }
    success: { 0: target stress +3, 2: target stress +4; damage 2 }
    banes: { 2: self exposed 1 }

sunstroke:
  name: { en: Sunstroke, pl: Żar południa }
  icon: heat-haze
  type: special
  set: bestiary
  traits: [rite]
  unlisted: true
  text:
    en: The field goes white, and very quiet.
    pl: Pole bieleje i robi się bardzo cicho.
  both: { test: rites vs endurance, recharge: 1, reach: near, targets: 1 }
  green:
    success: { 0: target fatigue +2; self guarded 1, 2: target fatigue +3; damage 2; self guarded 1 }
  red:
    success: { 0: target fatigue +2; damage 4, 2: target fatigue +3; damage 6 }
    banes: { 1: self exposed 1 }
