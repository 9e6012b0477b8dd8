ANIMUSZ:
  Field:
    badNumber: "{label}: wpisz liczbę całkowitą od {min} do {max}. Zostaje {kept}."
    blank: "{label}: to pole nie może być puste. Zostaje „{kept}”."
    less: "{label}: o jeden mniej"
    more: "{label}: o jeden więcej"
    name: Nazwa
    image: Zmień obraz
  Dialog:
    "yes": Tak
    cancel: Anuluj
    loadFailed: Nie udało się wczytać tego okna. Sprawdź połączenie i odśwież stronę.
  Sheet:
    cards: Karty
    skills: Umiejętności
    talents: Talenty
    gear: Ekwipunek
    effects: Efekty
    story: Historia
    corrections: Korekty
    biography: Życiorys
    token: "Żeton: {name}"
    noText: Jeszcze nic tu nie napisano.
    notes: Notatki
    physical: Fizyczne
    mental: Umysłowe
    stance: Postawa
    minion: Pachołek
    breath: Złap oddech
    sleep: Sen
    condition: Stan
    addCondition: Dodaj stan
    untilRound: "do końca rundy {round}"
    prolong: Przedłuż o rundę
    endCondition: Zakończ
    overwhelmed: Przeciążenie
    roll: "Rzuć: {name}"
    play: "Zagraj: {name}"
    rollDialog: "Ustaw pulę: {name}"
    modified: "{stored}, po efektach {value}"
    peek: "Druga strona: {name}"
    otherFace: Tylko podgląd
    opposed: kontra
    odds: "powodzenie {pass}, orzełek {boon}, czaszka {bane}"
    rechargeLeft:
      one: "Ładuje się jeszcze {count} rundę"
      few: "Ładuje się jeszcze {count} rundy"
      many: "Ładuje się jeszcze {count} rund"
    buyRound: Wydaj Punkt Szczęścia, by skrócić ładowanie o rundę
    search: Szukaj
    searchCards: Szukaj wśród kart
    cardTypes: Typy kart
    readyOnly: Dostępne
    asList: Pokaż jako listę
    noMatch: Nic nie pasuje.
    showAll: Pokaż wszystkie karty
    addStandard: Dodaj karty podstawowe
    addShort: Dodaj
    addNamed: "Dodaj: {name}"
    held: Masz
    add:
      action: Dodaj kartę
      skill: Dodaj umiejętność
      talent: Dodaj talent
      career: Wybierz profesję
      weapon: Dodaj broń
      armour: Dodaj pancerz
      gear: Dodaj ekwipunek
      partyCard: Wybierz kartę drużyny
    makeOwn: Stwórz od zera
    own:
      {
        action: Nowa karta,
        skill: Nowa umiejętność,
        talent: Nowy talent,
        weapon: Nowa broń,
        armour: Nowy pancerz,
        gear: Nowa rzecz,
      }
    readAll: "Przeczytaj w całości: {name}"
    toHotbar: Dodaj do paska makr
    hotbarFull: Pasek makr jest pełny. Najpierw zwolnij jedno miejsce.
    menu: "Więcej: {name}"
    show: "Pokaż: {name}"
    open: Otwórz
    move: { up: Przesuń wcześniej, down: Przesuń dalej }
    copyTo: Skopiuj do…
    copyNamed: "Skopiuj do innej postaci: {name}"
    nobodyToCopyTo: Nie masz innej postaci, do której można to skopiować.
    give: "Przekaż postaci: {name}"
    delete: Usuń
    deleteNamed: "Usuń: {name}"
    deleteQuestion: "Usunąć „{name}” z karty „{actor}”? Tego nie da się cofnąć."
    dropOnCharacter: "„{name}” tu nie pasuje. Postać przyjmuje karty, umiejętności, talenty, profesję, ekwipunek i efekty."
    addedOutOfSight: "Dodano, choć teraz tego nie widać: {names}."
    folderEmpty: "W folderze „{folder}” nie ma żadnych przedmiotów."
    folderLeft: "Pominięto to, co postać już ma lub czego nie może wziąć: {names}. Profesję przeciąga się osobno."
    dropOnParty: "„{name}” tu nie pasuje. Drużyna przyjmuje bohaterów, ich talenty, ekwipunek i kartę drużyny."
    untrained: Bez wyszkolenia
    careerSkill: z profesji
    sockets: "{name}: gniazda"
    changeCareer: Zmień profesję
    choose: Wybierz
    socket: Włóż do gniazda
    replace:
      reason: "Nie ma wolnego gniazda na talent {name}."
      label: W miejsce talentu
      "yes": Zamień
    unsocket: Wyjmij z gniazda
    emptySocket: "Wyjmij: {name}"
    lend: Użycz drużynie
    unlend: Odbierz drużynie
    noFittingTalent: "Nie ma talentu z kategorii {category}, który można tu włożyć. Najpierw go dodaj."
    use: Użyj
    useNamed: "Użyj: {name}"
    fromParty: "Od drużyny: {name}"
    talent:
      { socketed: W gnieździe, works: Działa, idle: Nie działa, lent: Użyczony drużynie, lentBy: "Użycza: {name}" }
    gearOf: { weapon: Broń, armour: Pancerze i tarcze, gear: Dobytek }
    damage: "Obrażenia {count}"
    wielded: W ręku
    worn: Na sobie
    quantity: "Liczba: {name}"
    money: Pieniądze
    newEffect: Nowy efekt
    effectOn: Włączony
    effectOff: Wyłączony
    effectExpired: Wygasł
    effectIdle: Nie jest w użyciu
    effectKept: nie przechodzi na właściciela
    activeEffects: Aktywne efekty
    bonuses: Dodatki do wartości pochodnych
    counts: Zapisane liczniki
    recharges: Pozostałe rundy ładowania
    readyAll: Odnów wszystko
    stored:
      wounds: Utracone Życie
      animuszSpent: Wydany Animusz
      experience: Doświadczenie
      sleeps: Przespane noce
      epoch: Noce i walki
      breathUsed: Oddech już złapany
    sum:
      gn: Granica Niemożliwości
      gap: różnią się o więcej niż 5
      guarded: Garda
      bonus: efekty i korekty
      minion: pachołek
      conservative: Postawa konserwatywna
      reckless: Postawa brawurowa
      rank: ranga
      nothing: brak źródeł
    empty:
      action: Nie ma jeszcze kart akcji. Upuść je tutaj z kompendium albo zacznij od zestawu podstawowego.
      skill: Upuść tutaj umiejętności.
      talent: Upuść tutaj talenty.
      career: Upuść tutaj profesję. Daje ona dwa gniazda na talenty.
      socket: Upuść tutaj talent.
      weapon: Upuść tutaj broń. Gołe ręce zadają 2 obrażenia.
      armour: Upuść tutaj pancerze i tarcze.
      gear: Upuść tutaj resztę dobytku.
      anyGear: Upuść tutaj broń, pancerz i dobytek.
      effect: Brak efektów.
    hint:
      fatigue: "Zmęczenie ponad cechę fizyczną dodaje kości pecha do jej testów. Powyżej {limit} postać pada z wyczerpania."
      stress: "Stres ponad cechę umysłową dodaje kości pecha do jej testów. Powyżej {limit} postać pada z wyczerpania."
      fortune: Punkt Szczęścia daje kość szczęścia albo skraca ładowanie o rundę.
      overwhelmed: "Zmęczenie ponad Odporność i stres ponad Siłę Woli: kość wyzwania w każdym teście."
      stanceCost: Zmiana postawy kosztuje teraz 1 punkt stresu.
      breath: Odnawia wszystkie karty i talenty oraz kończy stany. Raz między walkami lub nocami.
      sleep: Przywraca Animusz, leczy, zdejmuje zmęczenie i stres, odnawia wszystko i zamyka dawne testy.
      peek: Obejrzyj drugą stronę. Postawa się nie zmienia.
      education: Edukacja służy tylko przy tworzeniu postaci.
      skillFloor: Umiejętność nigdy nie liczy się niżej niż jej cecha − 1.
      minion: Pachołek ma połowę Życia i nie ma Animuszu.
      effects: Efekt może zmieniać klucze takie jak system.attributes.strength lub system.bonus.defence.
      corrections: Widzi to tylko MG. Zmiana liczby w tym miejscu nic nie kosztuje i niczego nie wywołuje.
  Party:
    members: Członkowie
    add: Dodaj bohatera
    nobodyToAdd: Nie masz bohatera spoza tej drużyny.
    noMembers: Upuść tutaj bohaterów, by zebrać drużynę.
    remove: "Usuń z drużyny: {name}"
    removeQuestion: "Czy {name} opuszcza drużynę? Użyczone talenty odejdą razem z tą postacią."
    pool: Pula szczęścia
    poolHint: Gdy w puli jest po punkcie na każdego członka drużyny, zostaje rozdana.
    award: Dodaj punkt do puli
    correctionsHint: Widzi to tylko MG. Zmieniony tu niepokój nie wywołuje progów, ale pula, w której jest po punkcie na członka drużyny, i tak zostaje rozdana.
    setTension: Niepokój, bez wywoływania progów
    shared: Zdolność i talenty
    oncePerSession: Raz na sesję
    used: Użyta
    abilityUsed: Zdolność użyta
    noCard: Upuść tutaj kartę drużyny. Daje ona progi niepokoju, zdolność i gniazda.
    changeCard: Zmień kartę
    effectsHint: Ten efekt dotyczy samej drużyny. Aby zmienić wartości bohatera, dodaj efekt na jego karcie postaci.
    card: "Karta drużyny: {name}"
