evil-eye:
  name: { en: Evil Eye, pl: Złe oko }
  icon: bleeding-eye
  type: special
  set: old-ways
  traits: [rite, fear]
  text:
    en: Milk sours, straps break, old wounds open.
    pl: Mleko kwaśnieje, rzemienie pękają, otwierają się stare rany.
  both: { test: rites vs composure, recharge: 1, reach: near, targets: 1 }
  green:
    success: { 0: damage 3; target shaken 1, 2: damage 4; target shaken 2 }
    boons: { 1: target stress +1 }
  red:
    success: { 0: damage 4; stress +1, 2: damage 6; target shaken 1; stress +1 }
    banes: { 1: self shaken 1 }

knot-the-breath:
  name: { en: Knot the Breath, pl: Supeł na oddechu }
  icon: knot
  type: special
  set: old-ways
  traits: [rite]
  text:
    en: A red thread, three knots, and somewhere a man cannot finish his sentence.
    pl: Czerwona nitka, trzy węzły i ktoś nie może dokończyć zdania.
  both: { test: rites, recharge: 3, needs: willpower 6, reach: near, targets: 1 }
  green:
    success: { 0: damage 4; target fatigue +2, 2: damage 5; target fatigue +3 }
    boons: { 1: target exposed 1 }
  red:
    mis: 4
    success: { 0: damage 7; target fatigue +3; stress +1, 2: damage 9; target fatigue +4; stress +1 }
    banes: { 2: fatigue +2 }

call-the-mist:
  name: { en: Call the Mist, pl: Wołanie mgły }
  icon: fog
  type: special
  set: old-ways
  rank: 2
  traits: [rite, area]
  text:
    en: It comes when it is called. It does not always come alone.
    pl: Przychodzi na zawołanie. Nie zawsze sama.
  both:
    reach: far
    targets: 2
    test: rites
    recharge: 5
    if: { en: You are outdoors., pl: Jesteś pod gołym niebem. }
  green:
    success: { 0: target shaken 2, 2: target shaken 2; allies guarded 1 }
  red:
    mis: 4
    success: { 0: damage 3; target shaken 2; target stress +2 }
    boons: { 1: damage 1 }
    banes: { 1: allies stress +1 }

cast-the-bones:
  name: { en: Cast the Bones, pl: Wróżba z kości }
  icon: crossed-bones
  type: special
  set: old-ways
  traits: [rite]
  text:
    en: Ask politely and they tell you a little. Insist, and they tell you everything.
    pl: Grzecznie spytane powiedzą trochę. Przyciśnięte powiedzą wszystko.
  both: { test: intuition, recharge: 6 }
  green:
    mis: 2
    success: { 0: fortune +1, 2: fortune +1; self inspired 1 }
  red:
    success: { 0: fortune +3; stress +1 }
    boons: { 1: party inspired 1 }
    banes: { 1: self shaken 2 }

lay-a-snare:
  name: { en: Lay a Snare, pl: Potrzask }
  icon: mantrap
  type: special
  set: wildwood
  traits: [trick]
  text:
    en: You put it there an hour ago, just where they are standing now.
    pl: Leży tam od godziny. Dokładnie tam, gdzie oni teraz stoją.
  both:
    reach: far
    targets: 1
    test: survival vs awareness
    recharge: 6
    if: { en: You were here before the target., pl: Jesteś tu dłużej niż cel. }
  green:
    dice: { fortune: 2 }
    success: { 0: damage 3; target pinned 2; target shaken 1 }
    boons: { 1: target fatigue +2 }
  red:
    success: { 0: damage 7; target pinned 2, 2: damage 9; target pinned 3 }
    banes: { 1: self damage 2 }

play-dead:
  name: { en: Play Dead, pl: Na nieboszczyka }
  icon: dead-head
  type: special
  set: highroad
  traits: [trick, defence]
  text:
    en: A short rest, with a surprise at the end.
    pl: Krótki odpoczynek z niespodzianką na końcu.
  both:
    test: deceit
    recharge: 5
    needs: wounded
  green:
    mis: 2
    success: { 0: self guarded 2; fatigue -1, 2: self guarded 3; fatigue -2 }
    boons: { 1: heal 1 }
  red:
    reach: engaged
    targets: 1
    needs: melee weapon; wounded
    success: { 0: weapon damage +4; target stress +2 }
    boons: { 1: target shaken 1 }
    banes: { 1: self exposed 2 }

one-for-courage:
  name: { en: One for Courage, pl: Na odwagę }
  icon: drinking
  type: special
  set: highroad
  text:
    en: One swallow steadies the hand. The rest of the flask has other ideas.
    pl: Jeden łyk uspokaja rękę. Reszta flaszki ma własne plany.
  both:
    test: carousing
    recharge: 5
    cost: flask
  green:
    mis: 2
    success: { 0: stress -2; self inspired 1, 2: stress -3; self inspired 2 }
  red:
    success: { 0: stress -4; heal 3; self inspired 3; self exposed 1 }
    boons: { 1: heal 1 }
    banes: { 1: self shaken 2 }

as-the-chronicle-says:
  name: { en: As the Chronicle Says, pl: Jak uczą kroniki }
  icon: book-aura
  type: special
  set: old-ways
  rank: 2
  traits: [aimed]
  text:
    en: This has all happened before, and somebody wrote down what went wrong.
    pl: To wszystko już kiedyś było, a ktoś zapisał, co poszło nie tak.
  both:
    reach: far
    targets: 1
    test: lore
    recharge: 4
  green:
    success: { 0: target exposed 2; self guarded 2 }
    boons: { 1: fortune +1 }
  red:
    mis: 4
    success: { 0: target exposed 3; party inspired 2 }
    boons: { 1: party fortune +2 }
    banes: { 1: target inspired 1 }
