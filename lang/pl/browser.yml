ANIMUSZ:
  Browser:
    title: Wyszukiwarka
    opponents: Znajdź przeciwnika
    key: Otwiera wyszukiwarkę kart, talentów, ekwipunku i przeciwników.
    opponent: Przeciwnik
    minion: pachołek
    boss: "boss {rank}"
    filter: { type: Rodzaj, trait: Cecha, career: Profesja, rank: Ranga, price: Cena, threat: Zagrożenie }
    any: Bez znaczenia
    upTo: "Do {price}"
    affordable: Stać mnie
    threat:
      { slight: "Zagrożenie do 0,5", even: "Ponad 0,5, do 1", strong: "Ponad 1, do 2", deadly: Zagrożenie ponad 2 }
    place: Postaw
    placeNamed: "Postaw na mapie: {name}"
    noScene: Najpierw otwórz scenę, bo nie ma gdzie postawić żetonu.
    clear: Wyczyść
    more: Pokaż więcej
    found: "Znaleziono: {count}"
    own: z tego świata
