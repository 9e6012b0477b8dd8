ANIMUSZ:
  Forecast:
    title: Prognoza walki
    foes: Przeciwnicy
    scene: Weź ze sceny
    emptyScene: Na tej scenie nie stoi żaden wrogi żeton.
    add: Dodaj przeciwnika…
    world: W świecie
    shipped: W kompendium
    remove: "Usuń: {name}"
    run: Rozegraj
    cancel: Przerwij
    progress: Rozegrane walki
    hint: Każdy zaczyna w takim stanie, w jakim jest w chwili kliknięcia. W świecie nic się nie zmienia.
    needsHeroes: Zaznacz choć jednego bohatera.
    needsFoes: Dodaj choć jednego przeciwnika.
    tooMany: "Prognoza obejmuje najwyżej {heroes} bohaterów i {foes} przeciwników."
    won: szans na zwycięstwo bohaterów
    margin:
      one: "± {count} punkt, z {fights} walk"
      few: "± {count} punkty, z {fights} walk"
      many: "± {count} punktów, z {fights} walk"
    length: Ile potrwa
    rounds: { one: "{from}–{count} runda", few: "{from}–{count} rundy", many: "{from}–{count} rund" }
    column: "Koniec w rundzie {round}: wygrane {won}, przegrane {lost}"
    wins: wygrane
    losses: przegrane
    falls: Kto może paść
    limits: "Prognoza pomija:"
    notModelled: >-
      mapę (wszyscy zaczynają blisko siebie), zaskoczenie, ucieczkę, rozmowy, sprzymierzonych BN, liczniki, zdolność
      drużyny, świeże rany i to, co karta mówi tylko słowami. Obie strony wybierają to, co najlepsze na jedną turę, więc
      gracze z planem wypadną lepiej. Walka nierozstrzygnięta po 20 rundach liczy się jako przegrana.
    threat: "Zagrożenie {threat}"
    unrated: Zagrożenie ?
    threatHint: Ilu początkującym bohaterom dorównuje jeden taki przeciwnik.
    rate: Kliknij, aby ocenić go na nowo.
