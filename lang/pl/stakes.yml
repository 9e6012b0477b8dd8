ANIMUSZ:
  Stakes:
    pass: Gdy się uda
    fail: Gdy się nie uda
    unchanged: Nic się nie zmieniło.
    dice: Dodatkowe kości
    put: "Nałóż na zaznaczone żetony: {effects}"
    on: { self: Każdy, party: Drużyna }
    rolling: rzuca…
    awaits: { apply: Czeka na zastosowanie, gn: Przysługuje test GN }
    applyAll: Zastosuj wszystkie
    effects: Efekty
    onTokens: "Nałóż na zaznaczone żetony ({count})"
    onHeroes: Nałóż na wybranych bohaterów
  Source:
    stakes: Wyznaczone dla tego testu
  Report:
    effects: "{subject}"
  Gm:
    tab: { effects: Efekty }
  Refusal:
    noEffects: "Podaj przynajmniej jeden efekt, na przykład stres +2."
    tooManyEffects: "Naraz można podać najwyżej {max} efektów."
    effectUnknown: "„{phrase}” nie jest znanym efektem. Pisz tak jak na karcie, na przykład stres +2, a efekty oddzielaj średnikiem."
    effectAmount: "„{phrase}”: potrzebna jest liczba od {min} do {max}."
    effectNeedsCard: "„{phrase}” działa tylko na karcie lub w talencie."
    effectHasNoTarget: "„{phrase}”: tutaj nie ma celu. Efekt dotyczy samej postaci albo drużyny."
    diceUnknown: '„{phrase}” nie jest zapisem kości. Napisz na przykład kości="2 pecha", najwyżej {max} jednego rodzaju.'
    testOptionTwice: "„{option}” podano dwa razy. Kilka efektów wpisz razem, oddzielając je średnikiem."
    testQuotes: 'W tym teście cudzysłów nie ma pary. Napisz na przykład porażka="stres +2".'
    testNeedsQuotes: 'To, co stoi po „{option}=”, ujmij w cudzysłów, na przykład porażka="stres +2".'
    grammarMissing: Nie wczytała się część systemu, która odczytuje efekty. Sprawdź połączenie i odśwież stronę.
