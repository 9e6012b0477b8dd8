bell-of-alder-ford:
  name: { en: The Bell of Alder Ford, pl: Dzwon z Olszowego Brodu }
  pages:
    marsh:
      name: { en: The Marsh, pl: Mokradła }
      text:
        en: "Follow the sledge with [[/test tracking]], and haul it with [[/test strength mis=4]]. At the kiln: @[encounters/standard]."
        pl: "Ślad sań znajdzie [[/test Tropienie]], a uciągnie je [[/test Siła mis=4]]. W smolarni: @[encounters/standard]."
