field-surgery:
  name: { en: Field Surgery, pl: Szycie na żywca }
  icon: stitched-wound
  type: support
  set: steel
  traits: [healing]
  text:
    en: Fast, neat, painless. The patient may choose one.
    pl: Szybko, równo, bez bólu. Ranny może wybrać jedno.
  both:
    reach: engaged
    targets: 1
    test: medicine
    recharge: 5
    rules: { en: Target an ally., pl: Celem jest sojusznik. }
  green:
    success: { 0: target heal 5, 2: target heal 6 }
    boons: { 1: recharge -1 }
  red:
    mis: 4
    success: { 0: target heal 10; target stress +1, 2: target heal 12; target stress +1 }
    banes: { 1: damage 1 }

bitter-draught:
  name: { en: Bitter Draught, pl: Gorzki napar }
  icon: bubbling-bowl
  type: support
  set: old-ways
  traits: [healing]
  text:
    en: If it tasted good, it would not work.
    pl: Gdyby było smaczne, toby nie działało.
  both:
    reach: engaged
    targets: 1
    test: herbalism
    recharge: 4
    rules: { en: Target yourself or an ally., pl: Celem jesteś ty lub sojusznik. }
  green:
    mis: 2
    success: { 0: target fatigue -2, 2: target fatigue -3; target heal 1 }
    boons: { 1: target stress -1 }
  red:
    success: { 0: target fatigue -4; target inspired 2, 2: target fatigue -5; target inspired 3 }
    boons: { 1: target heal 2 }
    banes: { 1: target stress +2 }

get-behind-me:
  name: { en: Get Behind Me, pl: Własną piersią }
  icon: arrows-shield
  type: support
  set: steel
  traits: [defence]
  text:
    en: Somebody is going to be hit. You have had more practice.
    pl: Ktoś i tak oberwie, a ty masz większą wprawę.
  both:
    reach: engaged
    targets: 1
    recharge: 1
    rules: { en: Target an ally., pl: Celem jest sojusznik. }
  green:
    needs: shield
    success: { 0: target guarded 2; self guarded 1 }
  red:
    test: athletics
    mis: 2
    success:
      { 0: target guarded 3; target stress -1; self exposed 1, 2: target guarded 3; target stress -2; self inspired 1 }
    banes: { 1: self damage 2 }

read-the-field:
  name: { en: Read the Field, pl: Plan bitwy }
  icon: treasure-map
  type: support
  set: steel
  traits: [order]
  text:
    en: Sun at our backs, mud under their feet.
    pl: My ze słońcem za plecami, oni po kostki w błocie.
  both: { test: art-of-war, recharge: 4 }
  green:
    success: { 0: party guarded 1, 2: party guarded 1; party inspired 1 }
    boons: { 2: party fortune +1 }
  red:
    mis: 4
    success: { 0: party inspired 3, 2: party inspired 3; party guarded 2 }
    boons: { 1: party fortune +1 }
    banes: { 1: tension +1 }

name-the-weakness:
  name: { en: Name the Weakness, pl: Słaby punkt }
  icon: on-target
  type: support
  set: wildwood
  traits: [aimed]
  text:
    en: He favours the left knee. Pass it on.
    pl: Oszczędza lewe kolano. Podaj dalej.
  both:
    reach: far
    targets: 1
    test: awareness
    recharge: 2
  green:
    mis: 2
    success: { 0: target exposed 2, 2: target exposed 3 }
    boons: { 1: self inspired 1 }
  red:
    success: { 0: target exposed 3; target shaken 1, 2: target exposed 3; party inspired 1 }
    banes: { 1: self exposed 1 }

on-your-feet:
  name: { en: "On Your Feet!", pl: "Wstawaj!" }
  icon: kneeling
  type: support
  set: steel
  traits: [order]
  text:
    en: Nobody gave you leave to die.
    pl: Nikt ci nie pozwolił umierać.
  both:
    reach: far
    targets: 1
    test: command
    recharge: 4
    rules: { en: Target an ally who can hear you., pl: "Celem jest sojusznik, który cię słyszy." }
  green:
    mis: 2
    success: { 0: target heal 1; target stress -2, 2: target heal 2; target stress -2; target guarded 1 }
  red:
    success: { 0: target heal 4; target inspired 2; target fatigue +1 }
    boons: { 1: target heal 2 }
    banes: { 1: tension +1 }

circle-of-salt:
  name: { en: Circle of Salt, pl: Krąg z soli }
  icon: magic-swirl
  type: support
  set: old-ways
  traits: [rite, defence]
  text:
    en: It may be only that people stand closer together inside it.
    pl: Może rzecz tylko w tym, że w kręgu ludzie stają bliżej siebie.
  both:
    test: rites
    recharge: 5
    cost: salt
  green:
    success: { 0: party guarded 1, 2: party guarded 2 }
    boons: { 1: party stress -1 }
  red:
    dice: { challenge: 1 }
    success: { 0: party guarded 3; stress +1, 2: party guarded 3; party stress -1 }
    banes: { 2: self shaken 2 }

take-the-pain:
  name: { en: Take the Pain, pl: Zamawianie rany }
  icon: healing
  type: support
  set: old-ways
  traits: [rite, healing]
  text:
    en: Pain cannot be destroyed, but it can be talked into moving.
    pl: Bólu nie da się zniszczyć, ale można go namówić do przeprowadzki.
  both:
    reach: near
    targets: 1
    test: rites
    recharge: 4
    rules: { en: Target an ally., pl: Celem jest sojusznik. }
  green:
    success: { 0: target heal 3, 2: target heal 4 }
    boons: { 1: target fatigue -1 }
  red:
    success: { 0: target heal 7; self damage 3, 2: target heal 8; self damage 2 }
    banes: { 1: fatigue +1 }

song-of-home:
  name: { en: Song of Home, pl: Pieśń o domu }
  icon: harp
  type: support
  set: highroad
  traits: [song]
  text:
    en: The same tune serves as a lullaby or a war cry. It depends how fast you play.
    pl: Ta sama melodia bywa kołysanką albo pieśnią bojową. Zależy, jak szybko grać.
  both: { test: performance, recharge: 5 }
  green:
    mis: 2
    success: { 0: party stress -1, 2: party stress -2 }
    boons: { 2: tension -1 }
  red:
    success: { 0: party inspired 2, 2: party inspired 3; party fatigue -1 }
    boons: { 1: party fortune +1 }
    banes: { 1: party stress +1 }
