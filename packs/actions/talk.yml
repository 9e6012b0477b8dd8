# Cards for getting something out of people.
stand-a-round:
  name: { en: Stand a Round, pl: Stawiam kolejkę }
  icon: beer-stein
  type: social
  set: highroad
  traits: [talk, inquiry]
  text:
    en: The first buys the weather, the second the neighbours, the third the truth.
    pl: Przy pierwszej mówią o pogodzie, przy drugiej o sąsiadach, przy trzeciej prawdę.
  both: { test: carousing, recharge: 6 }
  green:
    mis: 2
    rules: { en: "Pass: hear what everyone knows.", pl: "Sukces: słyszysz, o czym wszyscy mówią." }
    success: { 0: stress -1, 2: stress -1; party fortune +1 }
  red:
    rules: { en: "Pass: hear what nobody should.", pl: "Sukces: słyszysz, o czym wszyscy milczą." }
    success: { 0: party fortune +2; fatigue +1 }
    banes: { 1: self shaken 2 }

haggle:
  name: { en: Haggle, pl: Dobić targu }
  icon: two-coins
  type: social
  set: highroad
  traits: [talk]
  text:
    en: Walk away slowly. You want them to be able to catch up.
    pl: Odchodź powoli. Kupiec musi zdążyć cię dogonić.
  both: { test: persuasion vs insight, recharge: 5, reach: near, targets: 1 }
  green:
    dice: { fortune: 1 }
    rules: { en: "Pass: they give way a little.", pl: "Sukces: cel trochę ustępuje." }
    success: { 0: target turn conservative; self inspired 1 }
  red:
    rules: { en: "Pass: they meet you halfway.", pl: "Sukces: cel ustępuje o połowę." }
    success: { 0: target stress +2; fortune +1, 2: target stress +2; fortune +2 }
    banes: { 1: target inspired 2 }

catch-the-lie:
  name: { en: Catch the Lie, pl: Złapać za słowo }
  icon: conversation
  type: social
  set: highroad
  traits: [talk, inquiry]
  text:
    en: A moment ago it was a grey horse.
    pl: Przed chwilą ten koń był siwy.
  both: { test: insight vs deceit, recharge: 3, reach: near, targets: 1 }
  green:
    dice: { fortune: 1 }
    rules: { en: "Pass: learn whether they lie.", pl: "Sukces: wiesz, czy cel kłamie." }
    success: { 0: self inspired 1, 2: self inspired 2 }
  red:
    rules: { en: "Pass: everyone sees that they lie.", pl: "Sukces: wszyscy widzą, że cel kłamie." }
    success: { 0: target shaken 2; target stress +1, 2: target stunned 1; target stress +2 }
    banes: { 1: self shaken 1 }

borrowed-name:
  name: { en: Borrowed Name, pl: Pod cudzym imieniem }
  icon: duality-mask
  type: social
  set: highroad
  traits: [talk, trick]
  rank: 2
  prerequisites: Deceit 7
  text:
    en: Carry a ladder, or else shout at the man who does.
    pl: Nieś drabinę albo krzycz na tego, kto ją niesie.
  both: { test: deceit, recharge: 5 }
  green:
    rules: { en: "Pass: you are taken for a servant.", pl: "Sukces: biorą cię za kogoś ze służby." }
    success: { 0: self hidden 3 }
    boons: { 1: fortune +1 }
  red:
    mis: 4
    rules: { en: "Pass: you are taken for a lord and retinue.", pl: "Sukces: biorą was za pana z orszakiem." }
    success: { 0: party hidden 2; self inspired 3 }
    banes: { 1: party exposed 1 }

offer-quarter:
  name: { en: Offer Quarter, pl: Rzuć broń }
  icon: flying-flag
  type: social
  set: steel
  traits: [talk, fear]
  rank: 2
  text:
    en: Nobody pays them enough for what comes next.
    pl: Nikt im nie płaci dość za to, co będzie dalej.
  both:
    test: intimidation vs composure
    recharge: 3
    reach: near
    targets: 1
    needs: target Life at most 50%
  green:
    dice: { fortune: 1 }
    success: { 0: target frightened 2; target turn conservative, 2: target frightened 3; target stress +2 }
  red:
    success: { 0: target stress +6; target frightened 2, 2: target stress +8; enemies shaken 1 }
    banes: { 1: target enraged }
