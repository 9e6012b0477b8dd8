ANIMUSZ:
  Settings:
    defaultMis:
      { name: Domyślna MIS, hint: "Ile sukcesów wymaga test cechy lub umiejętności, jeśli nie wybrano innej liczby." }
    gnMode:
      name: Test GN
      hint: Od razu rzuca się go tylko w jawnym teście z widoczną MIS.
      offered: Proponowany na czacie
      rolled: Rzucany od razu
    initiative:
      name: Inicjatywa
      hint: Jak ustala się kolejność w walce.
      rolled: Sukcesy na kościach Inicjatywy
      fixed: Wartość Inicjatywy, bez rzutu
    autoApply:
      name: Skutki stosowane automatycznie
      hint: Reszta czeka na przycisk Zastosuj. Koszty i ładowanie działają zawsze od razu, a test niejawny zawsze czeka na MG.
      all: Wszystkie
      user: Tylko dotyczące rzucającego
      none: Żadne
    playersSeeOdds:
      { name: Gracze widzą szanse, hint: "Pokazuje graczom dokładne szanse na kartach, w oknie puli i na czacie." }
    playersMayUndo:
      { name: Gracze mogą cofać, hint: "Pozwala graczom cofać własne akcje, a więc także rzucać od nowa." }
    attributePoints: { name: Punkty cech, hint: Ile punktów nowy bohater rozdziela między jedenaście cech. }
    characterPoints: { name: Punkty postaci, hint: "Ile punktów nowy bohater wydaje na karty, talenty i umiejętności." }
