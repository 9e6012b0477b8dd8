aimed-shot:
  name: { en: Aimed Shot, pl: Strzał mierzony }
  icon: bullseye
  type: ranged
  set: wildwood
  traits: [aimed]
  text:
    en: Breathe out, and loose between two heartbeats.
    pl: Wypuść powietrze i strzelaj między jednym uderzeniem serca a drugim.
  both:
    reach: far
    targets: 1
    test: shooting
    needs: ranged weapon
    recharge: 2
    if: { en: You do not move this turn., pl: Nie ruszasz się w tej turze. }
  green:
    dice: { fortune: 2 }
    success: { 0: weapon damage +2, 2: weapon damage +3 }
    boons: { 2: recharge -1 }
  red:
    dice: { fortune: 2 }
    mis: 4
    success: { 0: weapon damage +5, 2: weapon damage +7; target shaken 1 }
    banes: { 1: self exposed 1 }

two-in-the-air:
  name: { en: Two in the Air, pl: Raz za razem }
  icon: double-shot
  type: ranged
  set: wildwood
  traits: [swift, area]
  text:
    en: The second is on its way before the first has arrived.
    pl: Drugi pocisk już leci, choć pierwszy jeszcze nie doszedł.
  both:
    reach: far
    targets: 2
    test: shooting
    needs: ranged weapon; dexterity 6
    recharge: 3
  green:
    success: { 0: weapon damage -1, 2: weapon damage }
    boons: { 1: recharge -1 }
  red:
    dice: { challenge: 1 }
    success: { 0: weapon damage +1, 2: weapon damage +2 }
    banes: { 2: fatigue +1 }

pinning-shot:
  name: { en: Pinning Shot, pl: Przyszpilenie }
  icon: nailed-foot
  type: ranged
  set: wildwood
  traits: [aimed, trick]
  text:
    en: The sleeve, if you are feeling kind. Otherwise the foot.
    pl: Za rękaw, jeśli masz dobry dzień. Jeśli nie, za stopę.
  both: { test: shooting, needs: ranged weapon, recharge: 2, reach: far, targets: 1 }
  green:
    success: { 0: weapon damage; target pinned 1, 2: weapon damage +1; target pinned 2 }
    boons: { 1: target fatigue +1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +2; target pinned 2; target shaken 2 }
    boons: { 1: target fatigue +2 }
    banes: { 2: stress +1 }

covering-shots:
  name: { en: Covering Shots, pl: Ostrzał }
  icon: arrow-cluster
  type: ranged
  set: steel
  traits: [defence]
  text:
    en: Nobody aims well with their head between their knees.
    pl: Trudno celować z głową między kolanami.
  both: { test: shooting, needs: ranged weapon, recharge: 3, reach: far, targets: 1 }
  green:
    mis: 2
    success: { 0: party guarded 1, 2: party guarded 1; target shaken 1 }
  red:
    success: { 0: weapon damage; party guarded 1; self exposed 1, 2: weapon damage +1; party guarded 1 }
    boons: { 1: target stress +1 }

point-blank:
  name: { en: Point Blank, pl: Z przyłożenia }
  icon: chest-armor
  type: ranged
  set: highroad
  traits: [heavy]
  text:
    en: At one pace it goes through mail. The hard part is waiting for that pace.
    pl: Z jednego kroku przebija kolczugę. Najtrudniej tego kroku doczekać.
  both:
    reach: engaged
    targets: 1
    test: shooting
    needs: ranged weapon
    recharge: 3
  green:
    mis: 2
    success: { 0: damage 5, 2: damage 6; self guarded 1 }
    banes: { 1: self exposed 1 }
  red:
    success: { 0: damage 8; self exposed 1, 2: damage 10; self exposed 1 }
    banes: { 1: stress +1 }

whatever-comes-to-hand:
  name: { en: Whatever Comes to Hand, pl: Czym popadnie }
  icon: broken-pottery
  type: ranged
  set: highroad
  traits: [swift, trick]
  text:
    en: A jug, a stool, a surprised hen.
    pl: Dzbanem, zydlem, zdziwioną kurą.
  both: { test: dexterity, mis: 2, recharge: 1, reach: near, targets: 1 }
  green:
    success: { 0: damage 2, 2: damage 3; target shaken 1 }
    boons: { 1: target exposed 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 5, 2: damage 6; target shaken 1 }
    banes: { 2: tension +1 }

burning-pitch:
  name: { en: Burning Pitch, pl: Garnek smoły }
  icon: fire-bottle
  type: ranged
  set: steel
  rank: 2
  traits: [area, fear]
  text:
    en: Light it, count to two, and on no account count to three.
    pl: Podpal, policz do dwóch i pod żadnym pozorem nie licz do trzech.
  both:
    reach: near
    area: everyone engaged with the target
    test: craft
    recharge: 6
    needs: gear trait flame
  green:
    success: { 0: damage 3; target stress +1, 2: damage 4; target stress +2 }
    boons: { 1: target burning 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 6; target stress +2, 2: damage 7; target burning 2 }
    banes: { 2: self damage 3 }

tainted-point:
  name: { en: Tainted Point, pl: Zatruty grot }
  icon: chemical-arrow
  type: ranged
  set: wildwood
  traits: [trick]
  text:
    en: Monkshood, boiled down. Do not lick your fingers.
    pl: Wygotowany tojad. Nie oblizuj palców.
  both: { test: shooting, needs: ranged weapon, recharge: 4, reach: far, targets: 1 }
  green:
    success: { 0: weapon damage; target poisoned 2, 2: weapon damage; target poisoned 3 }
    boons: { 1: target shaken 1 }
  red:
    dice: { challenge: 1 }
    success:
      {
        0: weapon damage +1; target poisoned 4; target shaken 2,
        2: weapon damage +1; target poisoned 5; target fatigue +4,
      }
    banes: { 2: fatigue +2 }

shot-from-hiding:
  name: { en: Shot from Hiding, pl: Strzał z zasadzki }
  icon: bowman
  type: ranged
  set: wildwood
  rank: 2
  traits: [aimed, fear]
  text:
    en: The worst of it is not knowing which bush.
    pl: Najgorzej, że nie wiadomo, z którego krzaka.
  both:
    reach: far
    targets: 1
    test: stealth vs awareness
    needs: ranged weapon; is hidden
    recharge: 4
  green:
    success: { 0: weapon damage +2; self guarded 2, 2: weapon damage +3; self guarded 2 }
    boons: { 1: target stress +1 }
  red:
    success: { 0: weapon damage +5; target stress +1, 2: weapon damage +7; target stress +2 }
    banes: { 1: self exposed 2 }
