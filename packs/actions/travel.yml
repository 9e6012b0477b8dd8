# Cards for the road.
short-cut:
  name: { en: Short Cut, pl: Na skróty }
  icon: direction-signs
  type: support
  set: wildwood
  traits: [travel]
  text:
    en: Half the distance, and hardly any of it is bog.
    pl: O połowę bliżej i prawie wcale nie przez bagno.
  both: { test: survival, recharge: 6 }
  green:
    mis: 2
    rules: { en: "Pass: you avoid one hazard of the road.", pl: "Sukces: omijacie jedną przeszkodę." }
    success: { 0: party fatigue -1, 2: party fatigue -1; Chase +1 }
  red:
    rules: { en: "Pass: you arrive in half the time.", pl: "Sukces: docieracie dwa razy szybciej." }
    success: { 0: Chase +2; party fortune +1, 2: Chase +3; party fortune +2 }
    banes: { 1: party fatigue +2 }

make-camp:
  name: { en: Make Camp, pl: Popas }
  icon: campfire
  type: support
  set: wildwood
  traits: [travel, healing]
  text:
    en: A small fire warms the hands. A big one warms the heart, and can be seen for miles.
    pl: Mały ogień grzeje ręce. Duży grzeje serce i widać go na milę.
  both:
    test: survival
    recharge: 9
    cost: rations
    if: { en: You have a quiet hour., pl: Macie godzinę spokoju. }
  green:
    mis: 2
    success: { 0: party fatigue -2, 2: party fatigue -2; party hidden 1 }
  red:
    success: { 0: party fatigue -2; party heal 2, 2: party fatigue -3; party heal 3 }
    boons: { 1: tension -1 }
    banes: { 1: party exposed 1 }

forced-march:
  name: { en: Forced March, pl: Forsowny marsz }
  icon: boot-prints
  type: support
  set: steel
  traits: [travel, order]
  text:
    en: It is just over the next hill. It has been since noon.
    pl: To już za następną górką. Od południa.
  both: { test: endurance, recharge: 6 }
  green:
    mis: 2
    rules: { en: "Pass: nobody falls behind.", pl: "Sukces: nikt nie zostaje w tyle." }
    success: { 0: Chase +1; party guarded 1 }
  red:
    rules: { en: "Pass: you get there first.", pl: "Sukces: jesteście na miejscu pierwsi." }
    success: { 0: Chase +2; party inspired 2; party fatigue +1 }
    banes: { 1: tension +1 }

scout-ahead:
  name: { en: Scout Ahead, pl: Na zwiady }
  icon: spyglass
  type: support
  set: wildwood
  traits: [travel, inquiry]
  rank: 2
  prerequisites: Stealth 6
  text:
    en: If you hear an owl, come on. If you hear two, run.
    pl: Jak huknie sowa, idźcie. Jak huknie dwa razy, uciekajcie.
  both:
    test: stealth
    recharge: 6
    rules: { en: "Pass: learn who waits ahead.", pl: "Sukces: wiesz, kto czeka na drodze." }
  green:
    success: { 0: party guarded 1; self hidden 1, 2: party guarded 2; self hidden 1 }
  red:
    mis: 4
    success: { 0: party hidden 2; party inspired 2 }
    banes: { 1: self exposed 2; fatigue +1 }

rope-them-over:
  name: { en: Rope Them Over, pl: Przeprawa }
  icon: rope-bridge
  type: support
  set: highroad
  traits: [travel]
  text:
    en: Do not look down. There is nothing there, and that is the trouble.
    pl: Nie patrz w dół. Nic tam nie ma i w tym cały kłopot.
  both:
    test: athletics
    recharge: 4
    rules: { en: "Pass: all cross a river, wall or drop.", pl: "Sukces: wszyscy pokonują rzekę, mur lub urwisko." }
  green:
    mis: 2
    needs: carries rope
    success: { 0: party stress -1 }
  red:
    success: { 0: party inspired 1, 2: party inspired 1; fortune +1 }
    banes: { 1: self damage 2, 2: party damage 1 }
