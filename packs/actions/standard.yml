strike:
  name: { en: Strike, pl: Cios }
  icon: sword-wound
  type: melee
  set: standard
  text:
    en: With a weapon if you have one, with a fist if you do not.
    pl: Bronią, jeśli ją masz, a jeśli nie, to pięścią.
  both: { test: melee, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage, 2: weapon damage +1 }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: weapon damage +1, 2: weapon damage +3 }
    boons: { 2: damage 1 }
    banes: { 1: self exposed 1 }

shoot:
  name: { en: Shoot, pl: Strzał }
  icon: high-shot
  type: ranged
  set: standard
  text:
    en: Wait for a clear line, or trust that your friends will duck.
    pl: Można czekać na czystą linię strzału albo wierzyć, że swoi się uchylą.
  both: { test: shooting, needs: ranged weapon, reach: far, targets: 1 }
  green:
    success: { 0: weapon damage, 2: weapon damage +1 }
    boons: { 2: target exposed 1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +2, 2: weapon damage +4 }
    banes: { 2: tension +1 }

guard:
  name: { en: Guard, pl: Zasłona }
  icon: shield-reflect
  type: support
  set: standard
  traits: [defence]
  text:
    en: Let them tire themselves out.
    pl: Niech się zmęczą.
  green:
    success: { 0: self guarded 1 }
  red:
    test: dodge
    mis: 2
    success: { 0: self guarded 1; self inspired 1, 2: self guarded 2; self inspired 2 }
    banes: { 1: self exposed 1 }

help:
  name: { en: Help, pl: Pomoc }
  icon: high-five
  type: support
  set: standard
  text:
    en: A shoulder, a warning or a light held in the right place.
    pl: Podstawione ramię, okrzyk w porę, światło tam, gdzie trzeba.
  both:
    reach: near
    targets: 1
    rules: { en: Target an ally., pl: Celem jest sojusznik. }
  green:
    success: { 0: target inspired 1 }
  red:
    test: intuition
    mis: 2
    success: { 0: target inspired 2; target guarded 1; self exposed 1 }
    boons: { 1: self inspired 1 }

first-aid:
  name: { en: First Aid, pl: Opatrunek }
  icon: arm-bandage
  type: support
  set: standard
  traits: [healing]
  text:
    en: Press here, and try not to look.
    pl: Przyciśnij tutaj i lepiej nie patrz.
  both:
    reach: engaged
    targets: 1
    test: medicine
    recharge: 4
    rules: { en: Target yourself or an ally., pl: Celem jesteś ty lub sojusznik. }
  green:
    mis: 2
    success: { 0: target heal 2, 2: target heal 3 }
    boons: { 1: target stress -1 }
  red:
    success: { 0: target heal 4, 2: target heal 6 }
    banes: { 1: target fatigue +1 }

shove:
  name: { en: Shove, pl: Odepchnięcie }
  icon: push
  type: melee
  set: standard
  text:
    en: Nobody fights well while falling over a bench.
    pl: Nikt nie walczy dobrze, lecąc przez ławę.
  both: { test: brawling vs athletics, recharge: 1, reach: engaged, targets: 1 }
  green:
    success: { 0: push 1; target exposed 1, 2: push 1; target prone 1 }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: damage 2; push 1; target exposed 1, 2: damage 3; push 2; target prone 1 }
    banes: { 1: self exposed 1 }

sharp-word:
  name: { en: Sharp Word, pl: Ostre słowo }
  icon: shouting
  type: social
  set: standard
  text:
    en: Ask whether this is really worth dying for.
    pl: Zapytaj, czy naprawdę warto za to umierać.
  both: { test: charisma vs composure, recharge: 1, reach: near, targets: 1 }
  green:
    success: { 0: target shaken 1, 2: target shaken 1; target stress +1 }
  red:
    success: { 0: target stress +2, 2: target stress +3; target shaken 1 }
    banes: { 1: self exposed 1 }

grit-your-teeth:
  name: { en: Grit Your Teeth, pl: Zaciśnij zęby }
  icon: inner-self
  type: special
  set: standard
  text:
    en: There will be time to fall over later.
    pl: Paść zdążysz później.
  both: { recharge: 4 }
  green:
    success: { 0: fatigue -1; stress -1 }
  red:
    test: willpower
    mis: 2
    success: { 0: fatigue -2; stress -1, 2: fatigue -3; stress -2; self inspired 1 }
    banes: { 2: self shaken 1 }
