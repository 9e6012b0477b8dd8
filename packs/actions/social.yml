cold-stare:
  name: { en: Cold Stare, pl: Wilcze spojrzenie }
  icon: hunter-eyes
  type: social
  set: steel
  traits: [fear]
  text:
    en: Say nothing. Let them imagine it.
    pl: Nic nie mów. Niech sami sobie dopowiedzą.
  both: { test: intimidation vs composure, recharge: 2, reach: near, targets: 1 }
  green:
    success: { 0: target stress +1; target shaken 2, 2: target stress +2; target shaken 2 }
    boons: { 1: self guarded 1 }
  red:
    dice: { misfortune: 1 }
    success: { 0: target stress +4; target shaken 1, 2: target stress +5; target shaken 2 }
    banes: { 1: self exposed 1 }

taunt:
  name: { en: Taunt, pl: Zniewaga }
  icon: jester-hat
  type: social
  set: highroad
  traits: [trick]
  text:
    en: Begin with the mother, and work outwards.
    pl: Zacznij od matki, potem przejdź do dalszej rodziny.
  both: { test: performance vs composure, recharge: 2, reach: near, targets: 1 }
  green:
    success: { 0: target turn reckless; target exposed 2 }
    boons: { 1: target stress +1 }
  red:
    dice: { fortune: 1 }
    success: { 0: target turn reckless; target exposed 3; target stress +2; self exposed 1 }
    boons: { 1: target shaken 1 }
    banes: { 1: tension +1 }

look-behind-you:
  name: { en: "Look Behind You!", pl: "Za tobą!" }
  icon: pointing
  type: social
  set: highroad
  traits: [trick, swift]
  text:
    en: The oldest trick there is, and it has lived so long for a reason.
    pl: Najstarsza sztuczka świata. Nie bez powodu dożyła takiego wieku.
  both: { test: deceit vs insight, recharge: 3, targets: 1 }
  green:
    reach: near
    dice: { fortune: 1 }
    success: { 0: target exposed 1; self guarded 1, 2: target exposed 2; self guarded 2 }
    boons: { 1: self inspired 1 }
  red:
    reach: engaged
    needs: melee weapon
    success: { 0: weapon damage +1; target exposed 1, 2: weapon damage +3; target exposed 1 }
    banes: { 1: self exposed 1 }

battle-cry:
  name: { en: Battle Cry, pl: Zawołanie }
  icon: hunting-horn
  type: social
  set: steel
  traits: [order, fear, area]
  text:
    en: Nobody remembers what it means, only what comes next.
    pl: Nikt nie pamięta, co znaczy. Wszyscy pamiętają, co następuje potem.
  both:
    reach: near
    targets: 2
    test: command
    recharge: 5
  green:
    success: { 0: allies inspired 1, 2: allies inspired 1; target shaken 1 }
    boons: { 1: target stress +1 }
  red:
    success:
      {
        0: allies inspired 2; allies turn reckless; self exposed 1,
        2: allies inspired 2; allies turn reckless; target shaken 2,
      }
    banes: { 1: fatigue +1 }

let-us-be-reasonable:
  name: { en: Let Us Be Reasonable, pl: Po dobroci }
  icon: peace-dove
  type: social
  set: highroad
  text:
    en: Everyone here would rather be at supper.
    pl: Każdy tu wolałby teraz siedzieć przy wieczerzy.
  both: { test: persuasion vs composure, recharge: 3, reach: near, targets: 1 }
  green:
    dice: { fortune: 1 }
    success: { 0: target turn conservative; target shaken 2; self guarded 1 }
    boons: { 1: stress -1 }
  red:
    if: { en: You lower your weapon., pl: Opuszczasz broń. }
    success: { 0: target turn conservative; target shaken 3; target stress +3; self exposed 1 }
    boons: { 1: party fortune +1 }
    banes: { 1: tension +1 }

bang-heads-together:
  name: { en: Bang Heads Together, pl: Przemówić do rozumu }
  icon: discussion
  type: social
  set: highroad
  traits: [order]
  text:
    en: Hear both sides patiently, or give them someone to be angry with together.
    pl: Wysłuchaj cierpliwie obu stron albo daj im kogoś, na kogo pozłoszczą się razem.
  both: { recharge: 8 }
  green:
    test: insight
    success: { 0: tension -1, 2: tension -1; party stress -1 }
  red:
    test: intimidation
    success: { 0: tension -2; stress +1, 2: tension -3; stress +1 }
    boons: { 1: party inspired 1 }
    banes: { 1: tension +2 }

tall-tale:
  name: { en: Tall Tale, pl: Niestworzona historia }
  icon: sea-serpent
  type: social
  set: highroad
  traits: [trick, song]
  text:
    en: By the third telling even those who were there remember it your way.
    pl: Za trzecim razem nawet naoczni świadkowie pamiętają twoją wersję.
  both: { test: deceit, recharge: 6 }
  green:
    success: { 0: party fortune +1, 2: party fortune +1; self inspired 2 }
    boons: { 1: stress -1 }
  red:
    mis: 4
    success: { 0: party fortune +2, 2: party fortune +3 }
    boons: { 1: party inspired 1 }
    banes: { 1: tension +1 }

i-know-what-you-did:
  name: { en: I Know What You Did, pl: Znam twój grzech }
  icon: secret-book
  type: social
  set: old-ways
  rank: 2
  traits: [fear, aimed]
  text:
    en: You need not know. Everyone has done something.
    pl: Wcale nie musisz znać. Każdy jakiś ma.
  both:
    reach: near
    targets: 1
    test: insight vs deceit
    recharge: 4
    if: { en: You have heard the target speak., pl: Cel już się przy tobie odezwał. }
  green:
    success: { 0: target stress +2; self inspired 1, 2: target stress +3; self inspired 2 }
    boons: { 1: recharge -1 }
  red:
    dice: { challenge: 1 }
    success: { 0: target stress +5; target exposed 1, 2: target stress +7; target exposed 2 }
    banes: { 2: stress +1 }
