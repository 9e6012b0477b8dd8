ANIMUSZ:
  EffectKind:
    weaponDamage:
      name: Obrażenia broni
      phrase: "obrażenia broni {signed}"
      words: obrażenia broni | obrażenia od broni
    damage:
      name: Stałe obrażenia
      phrase: "obrażenia {count}"
      words: obrażenia | obrażeń | obrażenie | stałe obrażenia
    heal:
      name: Leczenie
      phrase: "leczenie {count}"
      words: leczenie
    fatigue:
      name: Zmęczenie
      phrase: "zmęczenie {signed}"
      words: zmęczenie | zmęczenia | punkt zmęczenia | punkty zmęczenia | punktów zmęczenia
    stress:
      name: Stres
      phrase: "stres {signed}"
      words: stres | stresu | punkt stresu | punkty stresu | punktów stresu
    fortune:
      name: Szczęście
      phrase: "szczęście {signed}"
      words: szczęście | szczęścia | punkt szczęścia | punkty szczęścia | punktów szczęścia
      pool: pula szczęścia
    tension:
      name: Niepokój
      phrase: "niepokój {signed}"
      words: niepokój | niepokoju
    meter:
      name: Zasób
      phrase: "{subject} {signed}"
      words: "{subject}"
    tracker:
      name: Licznik
      phrase: "{subject} {signed}"
      words: "{subject} | licznik {subject}"
    recharge:
      name: Ładowanie
      phrase: "ładowanie {signed}"
      words: ładowanie
    guarded:
      words: garda | garda na
    exposed:
      words: odsłonięcie | odsłonięcie na
    inspired:
      words: natchnienie | natchnienie na
    shaken:
      words: wstrząs | wstrząs na
    condition:
      name: Nadaj stan
      words: "{subject} | {subject} na"
    draw:
      name: Wylosuj stan o danej cesze
      phrase: "wylosuj: {subject}"
      words: "wylosuj {subject} | losuj {subject}"
    cure:
      name: Usuń stan
      phrase: "usuń stan {subject}"
      words: "usuń {subject} | usuń stan {subject} | zakończ {subject}"
    cureAll:
      name: Usuń stany o danej cesze
      phrase: "usuń stany z cechą {subject}"
      words: "usuń stany z cechą {subject} | usuń {subject}"
    push:
      name: Odepchnięcie
      phrase:
        { one: "odepchnięcie o {count} pole", few: "odepchnięcie o {count} pola", many: "odepchnięcie o {count} pól" }
      words: odepchnięcie | odepchnięcie o | odepchnięty o | odepchnij | odepchnij o | odepchnij cel o
    conservative:
      name: Postawa konserwatywna
      phrase: postawa konserwatywna
      words: postawa konserwatywna | postawa zielona
    reckless:
      name: Postawa brawurowa
      phrase: postawa brawurowa
      words: postawa brawurowa | postawa czerwona
    text:
      name: Tekst
  Effect:
    lasting: { one: "{name} na {count} rundę", few: "{name} na {count} rundy", many: "{name} na {count} rund" }
    unknown: "„{identifier}” (brak w tym świecie)"
    nothing: bez dalszych skutków
    on:
      {
        self: "ty: {phrase}",
        target: "cel: {phrase}",
        party: "drużyna: {phrase}",
        allies: "sojusznicy: {phrase}",
        enemies: "wrogowie: {phrase}",
      }
  ConditionTrait:
    wound: Rana
    affliction: Przypadłość
    poison: Trucizna
    blood: Krew
    fire: Ogień
    fear: Strach
    hold: Więzy
    daze: Zamroczenie
    sickness: Choroba
  ModifierKind:
    trait: Dodaj kości cechy
    fortune: Dodaj kości szczęścia
    misfortune: Dodaj kości pecha
    challenge: Dodaj kości wyzwania
    lessMisfortune: Odejmij kości pecha
    boons: Dodaj orzełki
    damage: Dodaj obrażenia
