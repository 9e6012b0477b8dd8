ANIMUSZ:
  Tracker:
    title: Licznik
    progress: postęp
    key: Przejdź do liczników
    marks: Progi
    perRound: Co rundę
    display: Widoczność
    displays: { hidden: Ukryty przed graczami, shown: Widoczny dla graczy, away: Odłożony }
    show: "Pokaż graczom: {name}"
    target: Progi działają na
    everyone: Wszystkich bohaterów
    gone: Kogoś usuniętego
    hint: Karta albo prośba o rzut przesuwa go efektem „Licznik”. Odłożony nie liczy rund.
  Meter:
    name: Nazwa
    length: Długość
    at: Przy
    given: Zasoby
    marksOf: "Progi: {name}"
    hint: Posiadacz dostaje ten zasób. Karty uzupełniają go i wydają po nazwie, efektem albo kosztem „Zasób”.
    outOfReach: "Progu powyżej {max} nie da się osiągnąć."
    summary: "{name} od 0 do {max}"
    mark: "Przy {at}: {effects}"
  Quantity: { amount: Wartość }
  Refusal:
    noSuchMeter: "{name} nie ma takiego zasobu."
