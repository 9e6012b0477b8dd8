TYPES:
  Actor: { character: Bohater, npc: Bohater niezależny, party: Drużyna, tracker: Licznik }
  Item:
    action: Karta akcji
    skill: Umiejętność
    talent: Talent
    career: Profesja
    weapon: Broń
    armour: Pancerz
    gear: Ekwipunek
    partyCard: Karta drużyny
    condition: Stan
  ChatMessage: { test: Test, request: Prośba o test, report: Raport, initiative: Inicjatywa }
ANIMUSZ:
  Notice: "{text}"
  Attribute:
    strength: { name: Siła, short: Si }
    agility: { name: Sprawność, short: Sp }
    toughness: { name: Odporność, short: O }
    dexterity: { name: Zręczność, short: Zr }
    perception: { name: Percepcja, short: Pe }
    intelligence: { name: Inteligencja, short: IQ }
    intuition: { name: Intuicja, short: In }
    charisma: { name: Charyzma, short: Ch }
    willpower: { name: Siła Woli, short: SW }
    memory: { name: Pamięć, short: Pa }
    education: { name: Edukacja, short: Ed }
  Stat: { life: Życie, initiative: Inicjatywa, animusz: Animusz, gn: GN, defence: Obrona, armour: Pancerz }
  Counter: { fatigue: Zmęczenie, stress: Stres, fortune: Szczęście, tension: Niepokój, experience: Doświadczenie }
  Stance:
    conservative:
      name: Konserwatywna
      face: Zielona strona
      hint: "Zielone strony kart. Po pierwszej karcie w walce: +2 do pancerza i orzełek w każdym teście."
    reckless:
      name: Brawurowa
      face: Czerwona strona
      hint: "Czerwone strony kart. Po pierwszej karcie w walce: +2 do obrażeń, ale kto cię atakuje, dostaje 2 kości szczęścia."
  CardType:
    {
      melee: Wręcz,
      ranged: Dystansowa,
      support: Wsparcie,
      social: Społeczna,
      special: Specjalna,
      spell: Zaklęcie,
      blessing: Błogosławieństwo,
      reaction: Reakcja,
    }
  TalentCategory: { focus: Skupienie, reputation: Reputacja, tactics: Taktyka, unique: Unikatowy }
  Difficulty: { easy: łatwy, average: przeciętny, hard: trudny, veryHard: bardzo trudny }
  Check:
    { none: Bez testu, mis: "MIS {mis}", namedMis: "MIS {mis} ({difficulty})", opposed: "{check} kontra {against}" }
  Chance: { oneIn: "1 na {n}", negligible: mniej niż 1 na miliard }
  Dice:
    trait: { one: "{count} kość cechy", few: "{count} kości cechy", many: "{count} kości cechy" }
    fortune: { one: "{count} kość szczęścia", few: "{count} kości szczęścia", many: "{count} kości szczęścia" }
    misfortune: { one: "{count} kość pecha", few: "{count} kości pecha", many: "{count} kości pecha" }
    challenge: { one: "{count} kość wyzwania", few: "{count} kości wyzwania", many: "{count} kości wyzwania" }
    animusz: { one: "{count} kość Animuszu", few: "{count} kości Animuszu", many: "{count} kości Animuszu" }
    gn: { one: "{count} kość GN", few: "{count} kości GN", many: "{count} kości GN" }
  Die:
    trait: Kość cechy
    fortune: Kość szczęścia
    misfortune: Kość pecha
    challenge: Kość wyzwania
    animusz: Kość Animuszu
    gn: Kość GN
  Count:
    successes: { one: "{count} sukces", few: "{count} sukcesy", many: "{count} sukcesów" }
    boons: { one: "{count} orzełek", few: "{count} orzełki", many: "{count} orzełków" }
    banes: { one: "{count} czaszka", few: "{count} czaszki", many: "{count} czaszek" }
    rounds: { one: "{count} runda", few: "{count} rundy", many: "{count} rund" }
  Status:
    down: { name: Poza walką, hint: "0 Punktów Życia: bez kart i talentów, dopóki postać nie zostanie uleczona." }
    collapsed: { name: Wyczerpanie, hint: "Za dużo zmęczenia lub stresu: bez kart i talentów, dopóki nie opadną." }
    broken: { name: Załamanie, hint: "Zmęczenie i stres naraz ponad granicą, co zostawia trwałą przypadłość." }
    fatigued: { name: Zmęczona postać, hint: Kość pecha za każdy punkt zmęczenia ponad testowaną cechę fizyczną. }
    distressed: { name: Zestresowana postać, hint: Kość pecha za każdy punkt stresu ponad testowaną cechę umysłową. }
    guarded: { name: Garda }
    exposed: { name: Odsłonięcie }
    inspired: { name: Natchnienie }
    shaken: { name: Wstrząs }
