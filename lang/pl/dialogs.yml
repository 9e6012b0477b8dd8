ANIMUSZ:
  Source:
    attribute: "{attribute}"
    skill: "{check} (umiejętność)"
    untrained: "{check} bez wyszkolenia: {attribute} − 1"
    bought: Wydane Punkty Szczęścia
    help: Pomoc sojuszników
    extra: Dodane ręcznie
    card: "{name} (karta)"
    defence: "Obrona: {name}"
    gear: "{name} (ekwipunek)"
    guarded: "Garda: {name}"
    exposed: "Odsłonięcie: {name}"
    inspired: Natchnienie
    conservative: "Postawa konserwatywna: {name}"
    reckless: "Postawa brawurowa: {name}"
    shaken: Wstrząs
    fatigue: "Zmęczenie ponad cechę {attribute}"
    stress: "Stres ponad cechę {attribute}"
    mob: Reszta zgrai
    overwhelmed: Zmęczenie i stres naraz
    talent: "{name} (talent)"
    trimmed: Ponad limit puli
  Pool:
    open: Ustaw pulę
    mis: Potrzebne sukcesy (MIS)
    hideMis: Ukryj MIS przed graczami
    opposedBy: Test porównawczy
    unopposed: Nie
    target: Cel
    nobody: Nikt
    opponent: Przeciwnik
    fortune: "Wydaj szczęście (masz {has})"
    help: Pomagający sojusznicy
    extra:
      {
        trait: Dodatkowe kości cechy,
        fortune: Dodatkowe kości szczęścia,
        misfortune: Kości pecha,
        challenge: Kości wyzwania,
      }
    declare: "Użyj talentu {name}"
    audience: Kto widzi rzut
    mode: { public: Wszyscy, gm: MG i ja, blind: Tylko MG, self: Tylko ja }
    trimmed: "Pulę przycięto do {max} kości."
    odds:
      {
        pass: Powodzenie,
        win: Wygrana,
        hold: Obrona,
        rescued: Z całym Animuszem i GN,
        gnOnly: Z testem GN,
        boon: Choć jeden orzełek,
        bane: Choć jedna czaszka,
      }
    unknown:
      hidden: Nie wiesz, ile sukcesów potrzeba.
      secret: Nie znasz kości przeciwnika.
      several: Każdy przeciwnik rzuca przeciw tobie osobno.
      nobody: Najpierw wybierz przeciwnika.
    ownPool: własna pula
    otherFace:
      conservative: "{name} ma postawę brawurową. Zmienić ją na konserwatywną i zagrać widoczną stronę karty?"
      reckless: "{name} ma postawę konserwatywną. Zmienić ją na brawurową i zagrać widoczną stronę karty?"
      "yes": Zmień postawę i zagraj
    confirming: "Grając kartę, potwierdzasz: {text}"
    confirmQuestion: Czy wymaganie tej karty jest spełnione?
    overrideQuestion: Tej karty nie można teraz użyć.
    override: Użyj mimo to
    roll: Rzuć
    use: Użyj
  Original:
    mark: { one: "Wzorzec {count} żetonu", few: "Wzorzec {count} żetonów", many: "Wzorzec {count} żetonów" }
    warning: To wzorzec z panelu bocznego. Co spotka jego, spotka też jego żetony, również te postawione później.
    hint: Kliknij żeton dwukrotnie, aby otworzyć jego własny arkusz.
    whoActs: Kto działa?
    itself: Wzorzec (zmieni wszystkie żetony)
    goOn: Dalej
  Sleep:
    question: "Przespać noc ({names})? Wcześniejszych akcji nie da się potem cofnąć ani ratować Animuszem czy testem GN."
    stillWaits: Skutki czekające na czacie nadal będzie można zastosować.
    "yes": Prześpij noc
  Drop:
    careerTitle: Zmiana profesji
    careerFree: To poprawka, więc nic nie kosztuje; w trakcie gry profesję kupuje się w oknie rozwoju.
    career: "{name} zmieni profesję na: {career}."
    careerLosing: "{name} przyjmie profesję {career} i straci poniższe talenty. Wydane na nie doświadczenie wróci."
  Gm:
    title: Panel MG
    session: "Sesja {number}"
    noSession: Nie rozpoczęto jeszcze sesji
    startSession: Zacznij nową sesję
    sessionQuestion: Każdy bohater będzie miał 3 Punkty Szczęścia, a zdolności drużyn znów będą gotowe. Wcześniejszych akcji nie da się już cofnąć.
    unapplied: Poniższe skutki wciąż czekają na czacie i później nie da się ich już zastosować.
    lost: "Walka się skończyła, więc tych skutków nie da się już zastosować: {tests}."
    unanswered: "{name} (wciąż bez odpowiedzi: {names})"
    goOn: Kontynuuj bez nich
    endFight: Koniec walki
    heroes: Bohaterowie
    all: Wszyscy
    none: Nikt
    noHeroes: Stwórz bohatera albo zaimportuj gotowego z kompendium.
    tab: { request: Poproś o test, awards: Nagrody, sleep: Sen }
    check: Test
    note: Opis
    blind: "W ciemno: kości widzi tylko MG"
    request: Poproś wybranych o rzut
    fortune: Przyznaj szczęście
    reason: Za co
    experience: Przyznaj doświadczenie
    rested: w pełni sił
    untilMorning:
      one: "Przesuń czas do rana (ok. {count} godziny)"
      few: "Przesuń czas do rana (ok. {count} godzin)"
      many: "Przesuń czas do rana (ok. {count} godzin)"
    sleep: Połóż wybranych spać
