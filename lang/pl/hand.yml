ANIMUSZ:
  Hand:
    title: Ręka
    shown: { name: Pokazuj rękę, hint: "Twoje karty, liczniki i tura nad paskiem makr." }
    scale: { name: Wielkość ręki, hint: W procentach. }
    key: { name: Przejdź do ręki, hint: Zaznacza pierwszą kartę w ręce. Esc oddaje klawiaturę mapie. }
    nobody:
      gm: Zaznacz żeton, aby nim zagrać. W walce karty bohatera niezależnego pojawią się tu w jego turze.
      player: Zaznacz swój żeton albo wybierz bohatera w konfiguracji użytkownika. Jeśli go nie masz, poproś MG.
    noCards: Nie ma jeszcze kart. Kliknij imię, aby otworzyć kartę postaci i je dodać.
    openSheet: "Otwórz kartę postaci: {name}"
    checks: Test
    checksHint: Rzuć na cechę lub umiejętność
    round: "Runda {round}"
    yourTurn: Twoja tura
    endTurn: Zakończ turę
    noTarget: Brak celu
    pin: "Przypnij: {name}"
    fold: Zwiń rękę
    unfold: Rozwiń rękę
    menu: Opcje ręki
    larger: Powiększ
    smaller: Pomniejsz
    switchOff: Wyłącz rękę
    switchedOff: Ręka jest wyłączona. Przywraca ją opcja „Pokazuj rękę” w ustawieniach gry.
