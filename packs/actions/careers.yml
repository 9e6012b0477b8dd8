# Cards for those who follow a career, and for those who have finished it.
pay-in-full:
  name: { en: Pay in Full, pl: Z nawiązką }
  icon: sword-slice
  type: melee
  set: steel
  traits: [heavy]
  career: sellsword
  rank: 2
  text:
    en: You keep careful accounts.
    pl: Rachunki prowadzisz sumiennie.
  both: { test: melee, needs: melee weapon; wounded, recharge: 3, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage +2; self remove every daze, 2: weapon damage +4; self remove every daze }
    boons: { 1: self guarded 1 }
  red:
    success: { 0: weapon damage +4; self enraged; fatigue +1, 2: weapon damage +6; self enraged; fatigue +1 }
    banes: { 1: self exposed 1 }

double-pay:
  name: { en: Double Pay, pl: Podwójny żołd }
  icon: sword-spin
  type: melee
  set: steel
  traits: [heavy, area]
  rank: 2
  prerequisites: career sellsword
  text:
    en: It goes to the one who walks into the pikes first. It is seldom drawn twice.
    pl: Należy się temu, kto pierwszy wchodzi między piki. Mało kto pobiera go dwa razy.
  both: { test: melee, needs: melee weapon, recharge: 4, reach: engaged, targets: 3, area: enemies engaged with you }
  green:
    success: { 0: weapon damage; self guarded 1, 2: weapon damage +1; self guarded 2 }
  red:
    dice: { challenge: 1 }
    success: { 0: weapon damage +2; target prone 1, 2: weapon damage +4; target prone 1 }
    banes: { 1: self damage 2 }

loose-and-vanish:
  name: { en: Loose and Vanish, pl: Strzał i w krzaki }
  icon: hidden
  type: ranged
  set: wildwood
  traits: [swift]
  career: poacher
  rank: 2
  text:
    en: By the time it lands you are a different bush.
    pl: Zanim strzała doleci, jesteś już innym krzakiem.
  both: { test: shooting, needs: ranged weapon, recharge: 3, reach: far, targets: 1 }
  green:
    success: { 0: weapon damage; self hidden 1, 2: weapon damage +1; self hidden 2 }
  red:
    dice: { misfortune: 1 }
    success: { 0: weapon damage +3, 2: weapon damage +4; self hidden 1 }
    boons: { 1: target bleeding }
    banes: { 1: self exposed 1 }

clean-kill:
  name: { en: Clean Kill, pl: Na komorę }
  icon: pierced-heart
  type: ranged
  set: wildwood
  traits: [aimed]
  rank: 2
  prerequisites: career poacher
  text:
    en: A hand's breadth behind the shoulder. Anything else means a long walk.
    pl: Dłoń za łopatką. Każdy inny strzał to długi spacer po farbie.
  both: { test: shooting, needs: ranged weapon; weapon trait bow, recharge: 4, reach: far, targets: 1 }
  green:
    success: { 0: weapon damage +3; target bleeding, 2: weapon damage +5; target bleeding }
  red:
    mis: 4
    success: { 0: weapon damage +10; target bleeding; target prone 1 }
    banes: { 1: stress +1 }

tourniquet:
  name: { en: Tourniquet, pl: Opaska i dalej }
  icon: arm-bandage
  type: support
  set: steel
  traits: [healing, swift]
  career: field-surgeon
  rank: 2
  text:
    en: It will hold until evening. So will you.
    pl: Do wieczora wytrzyma. Ty też.
  both: { test: medicine, recharge: 4, reach: engaged, targets: 1 }
  green:
    mis: 2
    success: { 0: target remove bleeding; target heal 3, 2: target remove bleeding; target heal 4; target guarded 1 }
  red:
    success: { 0: target remove bleeding; target remove every daze; target heal 6 }
    boons: { 1: target inspired 1 }
    banes: { 1: target fatigue +2 }

anatomy-lesson:
  name: { en: Anatomy Lesson, pl: Lekcja anatomii }
  icon: scalpel
  type: melee
  set: steel
  traits: [aimed]
  rank: 2
  prerequisites: career field-surgeon
  text:
    en: Here, gentlemen, the artery lies quite near the surface.
    pl: W tym miejscu, panowie, tętnica biegnie całkiem płytko.
  both: { test: medicine, needs: weapon trait blade, recharge: 3, reach: engaged, targets: 1 }
  green:
    success: { 0: damage 5; target bleeding, 2: damage 6; target bleeding; target shaken 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 7; target bleeding; target pinned 2, 2: damage 10; target bleeding; target pinned 2 }
    banes: { 1: stress +1 }

pour-the-wax:
  name: { en: Pour the Wax, pl: Lanie wosku }
  icon: candle-holder
  type: support
  set: old-ways
  traits: [rite, healing]
  career: charm-speaker
  rank: 2
  text:
    en: The fright runs out with the wax and sets in cold water. Then you can give it to someone.
    pl: Przestrach spływa z woskiem i zastyga w zimnej wodzie. Potem można go komuś podrzucić.
  both: { test: rites, recharge: 5, reach: near, targets: 1 }
  green:
    mis: 2
    success: { 0: target remove every fear; target stress -2, 2: target remove every fear; target stress -3 }
  red:
    mis: 4
    success: { 0: target remove every fear; target stress -2; enemies frightened 1 }
    banes: { 1: self frightened 2 }

elflock:
  name: { en: Elflock, pl: Kołtun }
  icon: voodoo-doll
  type: special
  set: old-ways
  traits: [rite, fear]
  rank: 2
  prerequisites: career charm-speaker
  text:
    en: One hair from their comb. They dare not cut it out, and it grows inwards.
    pl: Wystarczy włos z grzebienia. Ściąć go strach, a rośnie do środka.
  both: { test: rites vs composure, recharge: 3, reach: far, targets: 1 }
  green:
    success: { 0: damage 5; target feverish, 2: damage 6; target feverish; target poisoned 3 }
  red:
    success: { 0: damage 8; target feverish; stress +2, 2: damage 10; target blinded 2; stress +2 }
    banes: { 2: self feverish }

sand-in-the-eyes:
  name: { en: Sand in the Eyes, pl: Piachem w oczy }
  icon: dust-cloud
  type: melee
  set: highroad
  traits: [trick, swift]
  career: swindler
  rank: 2
  text:
    en: You bow very low before a duel. There is a reason.
    pl: Przed pojedynkiem kłaniasz się bardzo nisko. Nie bez powodu.
  both: { test: sleight-of-hand, recharge: 3, reach: engaged, targets: 1 }
  green:
    mis: 2
    success: { 0: target blinded 1; self guarded 1, 2: target blinded 2; self guarded 1 }
  red:
    success: { 0: weapon damage +1; target blinded 1, 2: weapon damage +3; target blinded 2 }
    banes: { 2: self blinded 1 }

it-was-him:
  name: { en: "It Was Him!", pl: "Łapać złodzieja!" }
  icon: three-friends
  type: social
  set: highroad
  traits: [trick, talk]
  rank: 2
  prerequisites: career swindler
  text:
    en: Shout it first, and point with conviction.
    pl: Krzyknij, zanim zrobią to inni, i wskaż z przekonaniem.
  both: { test: deceit, recharge: 5 }
  green:
    success: { 0: enemies shaken 1; self hidden 1, 2: enemies shaken 1; self hidden 2 }
  red:
    mis: 4
    success: { 0: enemies exposed 2; enemies damage 2, 2: enemies exposed 2; enemies damage 3 }
    banes: { 1: self exposed 2 }

faster-and-faster:
  name: { en: Faster and Faster, pl: Oberek }
  icon: bagpipes
  type: support
  set: highroad
  traits: [song]
  career: piper
  rank: 2
  text:
    en: Nobody has ever managed to lie still through it.
    pl: Jeszcze nikt przy nim nie uleżał.
  both: { test: performance, recharge: 4 }
  green:
    mis: 2
    success:
      { 0: allies remove prone; allies remove pinned, 2: allies remove prone; allies remove pinned; allies guarded 1 }
  red:
    success: { 0: allies enraged; allies inspired 2; allies remove prone }
    banes: { 1: allies fatigue +1 }

dirge:
  name: { en: Dirge for the Living, pl: Podzwonne }
  icon: coffin
  type: social
  set: highroad
  traits: [song, fear]
  rank: 2
  prerequisites: career piper
  text:
    en: You play their funeral. They recognise the names.
    pl: Grasz im na pogrzeb. Poznają własne imiona.
  both: { test: performance, recharge: 5 }
  green:
    success: { 0: enemies frightened 1, 2: enemies frightened 2 }
  red:
    mis: 4
    success: { 0: enemies frightened 2; enemies stress +2, 2: enemies frightened 3; enemies stress +3 }
    banes: { 1: allies stress +1 }

hold-the-line:
  name: { en: "Hold the Line!", pl: "Trzymać szyk!" }
  icon: spears
  type: support
  set: steel
  traits: [order, defence]
  career: captain
  rank: 2
  text:
    en: They are more afraid of you than of what is coming.
    pl: Ciebie boją się bardziej niż tego, co nadciąga.
  both: { test: command, recharge: 4 }
  green:
    mis: 2
    success: { 0: allies guarded 2; allies remove every fear }
    boons: { 1: allies stress -1 }
  red:
    success: { 0: allies guarded 2; allies heal 2; self exposed 2, 2: allies guarded 3; allies heal 3; self exposed 2 }

follow-me:
  name: { en: "Follow Me!", pl: "Za mną!" }
  icon: knight-banner
  type: melee
  set: steel
  traits: [order, heavy]
  rank: 3
  prerequisites: career captain
  text:
    en: You have never once looked back to see if they did.
    pl: Ani razu nie przyszło ci do głowy sprawdzić, czy idą.
  both: { test: melee, needs: melee weapon, recharge: 4, reach: engaged, targets: 1 }
  green:
    success: { 0: weapon damage +3; allies inspired 1, 2: weapon damage +5; allies inspired 1 }
  red:
    dice: { challenge: 1 }
    success: { 0: weapon damage +7; allies inspired 2; allies enraged }
    boons: { 1: enemies shaken 1 }
    banes: { 1: self exposed 2 }

silver-button:
  name: { en: Silver Button, pl: Srebrny guzik }
  icon: silver-bullet
  type: ranged
  set: old-ways
  traits: [aimed]
  career: night-hunter
  rank: 2
  text:
    en: Your coat has not closed properly in years.
    pl: Od lat nie masz czym zapiąć kubraka.
  both: { test: shooting, needs: ranged weapon, recharge: 4, reach: far, targets: 1 }
  green:
    success: { 0: damage 8; target remove hidden, 2: damage 9; target remove hidden; target remove enraged }
  red:
    mis: 4
    success: { 0: damage 12; target burning 2, 2: damage 14; target burning 3 }
    banes: { 1: recharge +2 }

aspen-stake:
  name: { en: Aspen Stake, pl: Osinowy kołek }
  icon: stake-hammer
  type: melee
  set: old-ways
  traits: [heavy, rite]
  rank: 3
  prerequisites: career night-hunter
  text:
    en: It works on most things, when you come to think of it.
    pl: Jak się nad tym zastanowić, działa na prawie wszystko.
  both: { test: melee, needs: target Life at most 50%, recharge: 5, reach: engaged, targets: 1 }
  green:
    success: { 0: damage 10; target pinned 2, 2: damage 12; target pinned 3 }
  red:
    dice: { challenge: 1 }
    success: { 0: damage 16; target pinned 2; fatigue +2, 2: damage 20; target pinned 3; fatigue +2 }
    banes: { 1: self frightened 2 }

up-by-the-rope:
  name: { en: Up by the Rope, pl: Na powrozie }
  icon: fluffy-cloud
  type: spell
  set: old-ways
  traits: [rite, travel]
  rank: 3
  prerequisites: career cloud-herder
  text:
    en: A rope hangs from every cloud. You can take hold of it, or tie someone on.
    pl: Z każdej chmury zwisa powróz. Można się go złapać albo kogoś przywiązać.
  both: { test: rites, recharge: 5, cost: Power 5 }
  green:
    mis: 2
    rules: { en: "Pass: the party lands anywhere in sight.", pl: "Sukces: drużyna ląduje, gdzie sięga wzrok." }
    success: { 0: party hidden 2; party remove pinned; Chase +3 }
  red:
    reach: far
    targets: 1
    mis: 4
    success: { 0: damage 16; target prone 2; target stunned 1 }
    banes: { 1: self damage 3; self prone 1 }

by-this-warrant:
  name: { en: By This Warrant, pl: W imieniu prawa }
  icon: wax-seal
  type: social
  set: highroad
  traits: [talk, order]
  career: examiner
  rank: 2
  text:
    en: Few can read it. Everyone can read the seal.
    pl: Pismo mało kto przeczyta. Pieczęć rozumie każdy.
  both: { test: insight vs composure, recharge: 3, reach: near, targets: 1 }
  green:
    dice: { fortune: 2 }
    success: { 0: target stunned 1; target turn conservative, 2: target stunned 1; target pinned 2 }
  red:
    success: { 0: target stunned 2; target stress +3, 2: target stunned 2; target stress +4; enemies shaken 1 }
    banes: { 1: self exposed 2 }

last-question:
  name: { en: The Last Question, pl: Ostatnie pytanie }
  icon: scales
  type: social
  set: highroad
  traits: [talk, inquiry]
  rank: 3
  prerequisites: career examiner
  text:
    en: You ask it from the doorway, with your hat already on.
    pl: Zadajesz je w progu, już w czapce.
  both: { test: insight vs deceit, recharge: 6, reach: near, targets: 1 }
  green:
    dice: { fortune: 2 }
    rules: { en: "Pass: they answer one question truly.", pl: "Sukces: cel szczerze odpowiada na jedno pytanie." }
    success: { 0: target stress +3; party fortune +1 }
  red:
    rules: { en: "Pass: they confess everything.", pl: "Sukces: cel przyznaje się do wszystkiego." }
    success: { 0: target stress +9; party fortune +2 }
    banes: { 1: target enraged; stress +1 }
