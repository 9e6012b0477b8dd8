honest-face:
  name: { en: Honest Face, pl: Poczciwa gęba }
  icon: angel-outfit
  category: reputation
  modifiers: fortune 2 on skill=deceit
  text:
    en: People apologise for having doubted you.
    pl: Ludzie przepraszają, że w ogóle śmieli wątpić.

ill-famed:
  name: { en: Ill-famed, pl: Zła sława }
  icon: raven
  category: reputation
  modifiers: fortune 1 on trait=fear; fortune 1 on skill=intimidation
  text:
    en: Half of the stories are untrue. Nobody knows which half.
    pl: Połowa opowieści to bujdy. Nikt nie wie, która.

born-leader:
  name: { en: Born Leader, pl: Posłuch }
  icon: rally-the-troops
  category: reputation
  modifiers: fortune 1 on trait=order; boons 1 at 4 on trait=order
  text:
    en: They obey first and wonder why later.
    pl: Najpierw słuchają, a dopiero potem się dziwią.

silver-tongue:
  name: { en: Silver Tongue, pl: Złote usta }
  icon: lips
  category: reputation
  modifiers: boons 1 at 3 on charisma
  text:
    en: Even your refusals are quoted fondly.
    pl: Nawet twoje odmowy wspomina się z rozrzewnieniem.

good-company:
  name: { en: Good Company, pl: Dusza kompanii }
  icon: glass-celebration
  category: reputation
  recharge: 6
  effects: party stress -1
  text:
    en: The right joke at the worst moment.
    pl: Właściwy żart w najgorszej chwili.

peacemaker:
  name: { en: Peacemaker, pl: Rozjemca }
  icon: shaking-hands
  category: reputation
  recharge: 8
  effects: tension -1; stress +1
  text:
    en: Both sides leave sure that you were on theirs.
    pl: Obie strony odchodzą pewne, że trzymasz właśnie z nimi.

name-to-drop:
  name: { en: A Name to Drop, pl: Możny protektor }
  icon: diamond-ring
  category: reputation
  recharge: 5
  modifiers: fortune 3 on charisma
  text:
    en: Somebody important owes you a favour, or so you say.
    pl: Ktoś ważny ma u ciebie dług. Tak przynajmniej twierdzisz.

swagger:
  name: { en: Swagger, pl: Fantazja }
  icon: feather
  category: reputation
  modifiers: fortune 2 on card=social reckless
  text:
    en: Nobody this sure of themselves could be bluffing.
    pl: Ktoś tak pewny siebie przecież nie może blefować.

devout:
  name: { en: Devout, pl: Pobożność }
  icon: prayer-beads
  category: reputation
  meters:
    favour: { length: 5 }
  text:
    en: They know you at every wayside shrine, and perhaps higher up. Blessings earn you Favour, and spend it.
    pl: Znają cię przy każdej kapliczce, a może i wyżej. Błogosławieństwa zaskarbiają ci Łaskę i z niej czerpią.

good-listener:
  name: { en: Good Listener, pl: Jak na spowiedzi }
  icon: human-ear
  category: reputation
  modifiers: fortune 2 on trait=talk
  text:
    en: You nod, and they are appalled at what they have said.
    pl: Kiwasz głową, a ludzie sami się dziwią, ile powiedzieli.

known-at-every-fair:
  name: { en: Known at Every Fair, pl: Gwiazda odpustów }
  icon: lyre
  category: reputation
  rank: 2
  prerequisites: Performance 7
  modifiers: trait 1 on trait=song; boons 1 at 3 on trait=song
  text:
    en: They start singing before you do.
    pl: Zaczynają śpiewać, zanim ty zaczniesz.

living-legend:
  name: { en: Living Legend, pl: Żywa legenda }
  icon: laurels
  category: reputation
  rank: 3
  recharge: 8
  effects: enemies frightened 1; allies inspired 1
  text:
    en: You say your name. They had thought you would be taller.
    pl: Mówisz, jak się nazywasz. W pieśniach masz o głowę więcej.
