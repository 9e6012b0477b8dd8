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
    success: { 0: target fatigue +2; damage 6, 2: target fatigue +3; damage 8 }
    banes: { 1: self exposed 1 }

boat-hook:
  name: { en: Boat Hook, pl: Bosakiem }
  icon: spear-hook
  type: melee
  set: bestiary
  traits: [trick]
  unlisted: true
  text:
    en: It works on barges, barrels and merchants.
    pl: Działa na szkuty, beczki i kupców.
  both: { test: melee, needs: melee weapon, recharge: 2, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage -1; target prone 1, 2: weapon damage; target prone 1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +1; target prone 1; target fatigue +1 }
    banes: { 2: self prone 1 }

lock-jaws:
  name: { en: Lock Jaws, pl: Chwyt szczęk }
  icon: bestial-fangs
  type: melee
  set: bestiary
  traits: [beast]
  unlisted: true
  text:
    en: It was taught to take hold. Nobody got round to the other command.
    pl: Nauczono go komendy „bierz”. Na drugą zabrakło czasu.
  both: { test: brawling, recharge: 2, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage; target pinned 2 }
    boons: { 1: target bleeding }
  red:
    success: { 0: weapon damage +1; target pinned 1; target bleeding; self exposed 1 }

match-to-the-pan:
  name: { en: Match to the Pan, pl: Lont do panewki }
  icon: cannon-shot
  type: ranged
  set: bestiary
  traits: [heavy]
  unlisted: true
  text:
    en: One end or the other is going to be sorry.
    pl: Po którejś stronie lufy ktoś zaraz pożałuje.
  both: { test: shooting, needs: ranged weapon, recharge: 2, reach: far, targets: 1 }
  green:
    success: { 0: damage 6; self hidden 1, 2: damage 8; self hidden 1 }
    boons: { 1: target shaken 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 9; self hidden 1, 2: damage 11; self hidden 1 }
    banes: { 2: self damage 4 }

crack-the-whip:
  name: { en: Crack the Whip, pl: Strzał z bata }
  icon: whiplash
  type: support
  set: bestiary
  traits: [order]
  unlisted: true
  text:
    en: They fear what is behind them more than what is ahead.
    pl: Bardziej boją się tego, co za nimi, niż tego, co przed nimi.
  both: { test: command, recharge: 3 }
  green:
    success: { 0: allies guarded 1; allies inspired 1, 2: allies guarded 2; allies inspired 1 }
  red:
    success: { 0: allies enraged; allies inspired 1, 2: allies enraged; allies inspired 2 }
    banes: { 1: allies stress +1 }

lash:
  name: { en: Lash, pl: Smagnięcie }
  icon: whip
  type: melee
  set: bestiary
  traits: [swift]
  unlisted: true
  text:
    en: It is the insult that makes you careless.
    pl: To nie ból odbiera rozwagę, tylko zniewaga.
  both: { test: fencing, needs: melee weapon, reach: near, targets: 1 }
  green:
    success: { 0: weapon damage; target stress +1, 2: weapon damage +1; target stress +1; target exposed 1 }
  red:
    success: { 0: weapon damage +1; target turn reckless, 2: weapon damage +2; target turn reckless; target exposed 1 }
    banes: { 1: self exposed 1 }

this-way:
  name: { en: This Way, pl: Tędy }
  icon: concentric-crescents
  type: special
  set: bestiary
  traits: [trick]
  unlisted: true
  text:
    en: It is only a few steps further. It always is.
    pl: To jeszcze tylko parę kroków. Jak zawsze.
  both: { test: deceit vs insight, reach: near, targets: 1 }
  green:
    success: { 0: target fatigue +1; target exposed 1, 2: target fatigue +2; target prone 1 }
  red:
    success: { 0: damage 4; target fatigue +1, 2: damage 4; target burning 1 }
    banes: { 1: self exposed 1 }

sticky-fingers:
  name: { en: Sticky Fingers, pl: Lepkie paluchy }
  icon: snatch
  type: melee
  set: bestiary
  traits: [trick]
  unlisted: true
  text:
    en: One hand has the knife, so that you will watch it.
    pl: W jednej ręce ma nóż, żeby było na co patrzeć.
  both: { test: fencing, needs: melee weapon, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage, 2: weapon damage; target fortune -1 }
  red:
    success: { 0: weapon damage +1, 2: weapon damage +1; target fortune -1 }
    banes: { 1: self exposed 1 }

fistful-of-ash:
  name: { en: Fistful of Ash, pl: Garść popiołu }
  icon: dust-cloud
  type: ranged
  set: bestiary
  traits: [trick]
  unlisted: true
  text:
    en: Some of it is still warm.
    pl: Miejscami jeszcze ciepłego.
  both: { test: dexterity, recharge: 3, reach: near, targets: 1 }
  green:
    success: { 0: target blinded 1 }
    boons: { 1: self hidden 1 }
  red:
    success: { 0: damage 2; target blinded 1 }
    banes: { 1: self blinded 1 }

filthy-bite:
  name: { en: Filthy Bite, pl: Brudne ukąszenie }
  icon: infested-mass
  type: melee
  set: bestiary
  traits: [beast]
  unlisted: true
  text:
    en: You will hardly feel it until the evening.
    pl: Do wieczora prawie go nie poczujesz.
  both: { test: brawling, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage -1, 2: weapon damage -1; target feverish }
  red:
    success: { 0: weapon damage, 2: weapon damage; target feverish }
    banes: { 1: self damage 1 }

one-more-swing:
  name: { en: One More Swing, pl: Jeszcze jeden zamach }
  icon: mining
  type: melee
  set: bestiary
  traits: [heavy]
  unlisted: true
  text:
    en: They will ring the end of the shift any moment now.
    pl: Zaraz przecież zadzwonią na koniec szychty.
  both: { test: melee, needs: melee weapon, cost: fatigue 2, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage, 2: weapon damage +1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +2, 2: weapon damage +3 }
    banes: { 1: self prone 1 }

stony-gaze:
  name: { en: Stony Gaze, pl: Kamienne spojrzenie }
  icon: gaze
  type: special
  set: bestiary
  traits: [fear, area]
  unlisted: true
  text:
    en: It begins in the feet, like cold.
    pl: Zaczyna się od stóp, jak chłód.
  both: { test: intimidation vs composure, recharge: 1, reach: near, targets: 2 }
  green:
    success: { 0: damage 3; target pinned 2, 2: damage 4; target pinned 2; target stunned 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 5; target pinned 1, 2: damage 7; target pinned 2 }
    banes: { 2: self stunned 1 }

spur:
  name: { en: Spur, pl: Ostroga }
  icon: bird-claw
  type: melee
  set: bestiary
  traits: [beast]
  unlisted: true
  text:
    en: It likes its food to keep still.
    pl: Lubi, gdy jedzenie się nie rusza.
  both: { test: brawling, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage; target poisoned 2, 2: weapon damage +1; target poisoned 3 }
  red:
    needs: target is pinned
    success: { 0: weapon damage +3; target poisoned 3, 2: weapon damage +5; target poisoned 3 }
    banes: { 1: self exposed 1 }

spatter:
  name: { en: Spatter, pl: Rozbryzg }
  icon: lava
  type: melee
  set: bestiary
  traits: [area]
  unlisted: true
  text:
    en: The crust cracks, and it is not cold inside.
    pl: Skorupa pęka, a w środku wcale nie wystygło.
  both: { test: brawling, recharge: 1, reach: engaged, targets: 3, area: enemies engaged with you }
  green:
    success: { 0: damage 1; target burning 1, 2: damage 2; target burning 2 }
  red:
    success: { 0: damage 3; target burning 2; self damage 2, 2: damage 4; target burning 2; self damage 2 }

three-knocks:
  name: { en: Three Knocks, pl: Trzy stuknięcia }
  icon: falling-rocks
  type: special
  set: bestiary
  traits: [area]
  unlisted: true
  text:
    en: The first two are a warning.
    pl: Dwa pierwsze to ostrzeżenie.
  both: { test: rites vs dodge, recharge: 2, reach: near, targets: 3, area: enemies engaged with the target }
  green:
    success: { 0: damage 3; target prone 1, 2: damage 4; target pinned 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 5, 2: damage 6; target prone 1 }
    banes: { 2: self damage 3 }

snuff-the-lamp:
  name: { en: Snuff the Lamp, pl: Zdmuchnięty kaganek }
  icon: candle-flame
  type: special
  set: bestiary
  traits: [fear]
  unlisted: true
  text:
    en: You thought that you had seen the dark before.
    pl: Wydawało ci się, że wiesz, co to ciemność.
  both: { test: rites vs composure, recharge: 2, reach: near, targets: 1 }
  green:
    success: { 0: target blinded 1; self hidden 1, 2: target blinded 2; self hidden 1 }
  red:
    success: { 0: damage 2; target blinded 1; target frightened 2 }
    banes: { 1: self exposed 1 }

overtime:
  name: { en: Overtime, pl: Nadgodziny }
  icon: hourglass
  type: social
  set: bestiary
  traits: [order]
  unlisted: true
  text:
    en: Nine days of another man's work settle on your back.
    pl: Dziewięć dni cudzej roboty siada ci na karku.
  both: { test: command vs endurance, recharge: 1, reach: near, targets: 1 }
  green:
    success: { 0: target fatigue +2, 2: target fatigue +3; damage 2 }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: target fatigue +2; damage 3, 2: target fatigue +3; damage 5 }
    banes: { 1: self exposed 1 }
