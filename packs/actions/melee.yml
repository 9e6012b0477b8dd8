overhead-blow:
  name: { en: Overhead Blow, pl: Cios znad głowy }
  icon: hammer-drop
  type: melee
  set: steel
  traits: [heavy]
  text:
    en: Everyone can see it coming. That rarely helps.
    pl: Każdy widzi, że nadchodzi. Rzadko komu to pomaga.
  both: { test: melee, needs: melee weapon; strength 5, reach: engaged, targets: 1 }
  green:
    recharge: 2
    success: { 0: weapon damage +2, 2: weapon damage +3 }
    boons: { 1: target shaken 1 }
  red:
    recharge: 3
    dice: { challenge: 1 }
    success: { 0: weapon damage +6, 2: weapon damage +8 }
    boons: { 1: target shaken 1 }
    banes: { 2: self exposed 1 }

shield-bash:
  name: { en: Shield Bash, pl: Cios tarczą }
  icon: shield-bash
  type: melee
  set: steel
  traits: [defence]
  text:
    en: They were watching the sword.
    pl: Przeciwnik pilnował miecza.
  both: { test: melee, needs: shield, recharge: 2, reach: engaged, targets: 1 }
  green:
    mis: 2
    success: { 0: damage 3; self guarded 1, 2: damage 4; self guarded 2 }
    boons: { 1: target shaken 1 }
  red:
    success: { 0: damage 5; target shaken 1, 2: damage 6; target shaken 2 }
    boons: { 1: target exposed 1 }
    banes: { 1: self exposed 1 }

reaping-swing:
  name: { en: Reaping Swing, pl: Młyniec }
  icon: axe-swing
  type: melee
  set: steel
  traits: [heavy, area]
  text:
    en: Learned at harvest, perfected elsewhere.
    pl: Wyuczony przy żniwach, dopracowany gdzie indziej.
  both:
    reach: engaged
    targets: 2
    area: enemies engaged with you
    test: melee
    needs: melee weapon
    recharge: 3
  green:
    success: { 0: weapon damage -1, 2: weapon damage }
    boons: { 1: self guarded 1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +1; fatigue +1, 2: weapon damage +2; fatigue +1 }
    banes: { 1: self exposed 1 }

riposte:
  name: { en: Riposte, pl: Riposta }
  icon: sword-break
  type: melee
  set: steel
  traits: [swift, defence]
  text:
    en: Leave a door open, and be waiting behind it.
    pl: Zostaw uchylone drzwi i zaczekaj za nimi.
  both:
    reach: engaged
    targets: 1
    test: fencing
    needs: melee weapon
    recharge: 1
    if: { en: The target has attacked you., pl: Cel już cię atakował. }
  green:
    dice: { fortune: 1 }
    success: { 0: weapon damage; self guarded 1, 2: weapon damage +1; self guarded 1 }
    boons: { 2: target exposed 1 }
  red:
    success: { 0: weapon damage +2, 2: weapon damage +4; target exposed 1 }
    boons: { 1: recharge -1 }
    banes: { 1: self damage 1 }

lunge:
  name: { en: Lunge, pl: Wypad }
  icon: piercing-sword
  type: melee
  set: steel
  traits: [swift, aimed]
  text:
    en: The armpit, the visor, the back of the knee. Armour has to bend somewhere.
    pl: Pacha, wizjer, zgięcie kolana. Zbroja gdzieś musi się zginać.
  both: { test: fencing, needs: melee weapon, recharge: 1, reach: engaged, targets: 1 }
  green:
    success: { 0: damage 5, 2: damage 6 }
    boons: { 1: damage 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 8, 2: damage 10 }
    boons: { 1: damage 1 }
    banes: { 1: self exposed 1 }

headlong-charge:
  name: { en: Headlong Charge, pl: Szarża }
  icon: charging-bull
  type: melee
  set: steel
  traits: [heavy]
  text:
    en: A plan simple enough to remember while running.
    pl: Plan tak prosty, że da się go spamiętać w biegu.
  both:
    reach: engaged
    targets: 1
    test: athletics
    recharge: 4
    if: { en: You engaged the target this turn., pl: W tej turze wchodzisz w zwarcie. }
  green:
    dice: { fortune: 1 }
    success: { 0: weapon damage +1; target exposed 1, 2: weapon damage +2; target exposed 1 }
    boons: { 2: turn reckless; self inspired 1 }
  red:
    dice: { fortune: 2, challenge: 1 }
    success: { 0: weapon damage +4; self exposed 1, 2: weapon damage +5; target shaken 1 }
    boons: { 1: allies inspired 1 }
    banes: { 2: self damage 2 }

hamstring:
  name: { en: Hamstring, pl: Cięcie po nogach }
  icon: achilles-heel
  type: melee
  set: highroad
  traits: [trick]
  text:
    en: You need not beat them, only wait.
    pl: Nie trzeba wygrywać. Wystarczy poczekać.
  both: { test: fencing, needs: melee weapon, recharge: 2, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage; target fatigue +2, 2: weapon damage +1; target fatigue +3 }
    boons: { 1: self guarded 1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +2; target fatigue +3; target exposed 2 }
    boons: { 1: target fatigue +1 }
    banes: { 1: self exposed 1 }

knife-in-the-dark:
  name: { en: Knife in the Dark, pl: Cios zza węgła }
  icon: backstab
  type: melee
  set: highroad
  rank: 2
  traits: [trick]
  text:
    en: The only fair fight is one that is already over.
    pl: Uczciwa walka to taka, która już się skończyła.
  both:
    reach: engaged
    targets: 1
    test: stealth vs awareness
    needs: melee weapon
    recharge: 4
    if: { en: The target is not watching you., pl: Cel nie patrzy w twoją stronę. }
  green:
    success: { 0: weapon damage +3, 2: weapon damage +4; self guarded 1 }
    boons: { 1: recharge -1 }
  red:
    success: { 0: weapon damage +5; self exposed 1, 2: weapon damage +8; self exposed 1 }
    banes: { 1: stress +1 }

bear-hug:
  name: { en: Bear Hug, pl: Niedźwiedzi uścisk }
  icon: grab
  type: melee
  set: wildwood
  traits: [heavy]
  text:
    en: No sword is any use at this distance.
    pl: Z tak bliska żaden miecz się nie przyda.
  both: { test: brawling vs athletics, needs: strength 6, recharge: 2, reach: engaged, targets: 1 }
  green:
    success: { 0: target shaken 1; target pinned 1; target fatigue +2 }
    boons: { 1: damage 2 }
  red:
    success: { 0: damage 4; target pinned 1; self exposed 1, 2: damage 6; target pinned 2; self exposed 1 }
    banes: { 1: fatigue +1 }

headbutt:
  name: { en: Headbutt, pl: Z byka }
  icon: broken-skull
  type: melee
  set: highroad
  traits: [swift]
  text:
    en: It hurts you both. You were expecting it.
    pl: Boli obie strony, ale tylko jedna się tego spodziewa.
  both: { test: toughness, mis: 2, recharge: 1, reach: engaged, targets: 1 }
  green:
    success: { 0: damage 2; target shaken 1, 2: damage 3; target shaken 1 }
    banes: { 2: self damage 1 }
  red:
    success: { 0: damage 4; target shaken 1; self damage 1, 2: damage 5; target shaken 2; self damage 1 }
    banes: { 1: self shaken 1 }

last-stand:
  name: { en: Last Stand, pl: Do upadłego }
  icon: bloody-sword
  type: melee
  set: steel
  rank: 2
  text:
    en: There is nowhere left to step back to.
    pl: Nie ma już dokąd się cofnąć.
  both:
    reach: engaged
    targets: 1
    test: endurance
    recharge: 5
    needs: Life at most 50%
  green:
    mis: 2
    success: { 0: weapon damage; heal 2; self guarded 1, 2: weapon damage +1; heal 3; self guarded 2 }
  red:
    success: { 0: weapon damage +6; fatigue +2, 2: weapon damage +8; fatigue +2 }
    boons: { 1: allies inspired 1 }

flurry:
  name: { en: Flurry, pl: Grad ciosów }
  icon: crossed-slashes
  type: melee
  set: steel
  rank: 2
  traits: [swift]
  text:
    en: Deadly against a shirt, mere noise against a cuirass.
    pl: Na koszulę zabójczy, na kirys tylko głośny.
  both:
    reach: engaged
    targets: 1
    test: melee
    needs: melee weapon; agility 5
    recharge: 2
    rules: { en: Armour counts against each blow., pl: Pancerz liczy się przy każdym ciosie. }
  green:
    success: { 0: weapon damage -1; weapon damage -1, 2: weapon damage; weapon damage }
    boons: { 1: target exposed 1 }
  red:
    dice: { misfortune: 1 }
    success:
      { 0: weapon damage +1; weapon damage +1; fatigue +1, 2: weapon damage; weapon damage; weapon damage; fatigue +1 }
    banes: { 1: self exposed 1 }
