ANIMUSZ:
  Workshop:
    kind:
      label: Co
      action: Karty akcji
      condition: Stany
      talent: Talenty
      gear: Ekwipunek
    count:
      action: { one: "{count} karta", few: "{count} karty", many: "{count} kart" }
      condition: { one: "{count} stan", few: "{count} stany", many: "{count} stanów" }
      talent: { one: "{count} talent", few: "{count} talenty", many: "{count} talentów" }
      gear: { one: "{count} przedmiot", few: "{count} przedmioty", many: "{count} przedmiotów" }
    import:
      kind: Co zawiera tabela
      runItems: { one: "Importuj {count} pozycję", few: "Importuj {count} pozycje", many: "Importuj {count} pozycji" }
    export:
      itemsHint: CSV otworzysz w każdym arkuszu; każda pozycja to jeden wiersz. Popraw go i zaimportuj, a pozycje się zaktualizują.
    print:
      itemsHint: Każda pozycja to karta 63 × 88 mm, po dziewięć na kartce, bez sekretów. Pobrany plik otwórz w przeglądarce i wydrukuj.
      itemsAdvice: Drukuj jednostronnie, w skali 100% i bez marginesów.
    command:
      badKind: "„{name}” nie jest żadną z wartości: {choices}."
      mixedKinds: Karty akcji nie mogą być w jednej tabeli z innymi pozycjami. Podziel plik.
    problem:
      notForType: Typ „{type}” nie korzysta z tej kolumny, więc komórka zostaje pominięta.
      unknownCareer: Nie ma profesji „{value}”, więc nikt tego nie kupi. Utwórz ją i zaimportuj plik ponownie, aby je połączyć.
      ownPrerequisite: „{value}” nie pochodzi z systemu, więc przyjęto identyfikator „{identifier}”. Inny identyfikator wpisz w cudzysłowie.
      badPrerequisite: „{value}” nie jest warunkiem zakupu, więc zostaje pominięte. Wpisz na przykład „Strzelanie 9; Siła 6; karta Wypad; talent Ciężka ręka; profesja Rębajło”.
      badRank: „{value}” nie jest rangą, więc przyjęto rangę 1. Wpisz liczbę od 1 do {max}.
      guessedKind: Przez tę kolumnę tabela nie jest czytana jako karty akcji. Jeśli zawiera karty, dodaj kolumnę „typ” z typem karty albo wskaż to w menu lub opcją --kind.
      otherType: „{value}” już tu jest jako ekwipunek innego typu, a import typu nie zmienia, więc powstanie drugi przedmiot. Popraw kolumnę „typ” albo usuń stary.
      idleUse: Przedmiotu „{value}” nie można użyć, więc jego test, zasięg i linie nic nie robią. Wypełnij kolumnę „sukces” albo wpisz „tak” w kolumnie „można użyć”.
      idleTalent: Talent „{value}” nie jest aktywny, więc jego efekty i koszt nic nie robią. Wpisz „tak” w kolumnie „aktywny”.
      groupedNumber: „{value}” może oznaczać tysiące albo ułamek. Wpisz liczbę całkowitą bez kropki i przecinka.
      twoRows: „{value}” występuje w dwóch wierszach. Usuń jeden albo nadaj każdemu własne „id”.
      badModifier: "„{value}” nie jest modyfikatorem. Podaj jedno z: {choices} oraz liczbę do {max}, np. „szczęście 1 (Skradanie)” albo „orzełki 1 przy 3”. Modyfikatory oddzielaj średnikami."
      badFilter: "„{value}” nie jest cechą postaci, umiejętnością, typem karty, postawą ani znaną cechą karty. Własną cechę karty zapisz jako „cecha: {value}”."
      ambiguousFilter: "„{value}” może znaczyć dwie rzeczy. Napisz „{first}: {value}” albo „{second}: {value}”."
      twoFilters: „{value}” wymienia dwie rzeczy jednego rodzaju, a żaden test nie jest obiema naraz. Dla każdej napisz osobny modyfikator.
      badChange: "„{value}” nie jest zmianą wartości. Podaj jedno z: {choices} oraz liczbę od -{max} do +{max}."
      badMeter: "„{value}” nie jest ani zasobem o długości do {max}, ani jego progiem. Napisz np. „Moc 6; przy 6: stres +2”."
      opposedTreatment: „{value}” to test przeciwstawny, a leczenie nie może nim być. Napisz np. „Medycyna, MIS 3”.
    words:
      itemColumn:
        helps: korzystny | pomaga
        lasts: trwa | czas trwania
        rounds: rundy
        sleeps: noce
        again: ponownie | nadany ponownie
        eachRound: co rundę
        treatment: leczenie
        attributes: cechy postaci | atrybuty
        category: kategoria
        active: aktywny
        effects: efekty | efekt
        meters: zasoby | zasób | liczniki | licznik
        price: cena
        quantity: liczba sztuk | sztuki | ilość | liczba
        kind: rodzaj broni
        damage: obrażenia
        hands: ręce
        armour: pancerz
        defence: obrona
        shield: tarcza
        modifiers: modyfikatory | modyfikator
        against: przeciw
        bonuses: premie | premia
        usable: można użyć
        consumed: zużywa się
        charges: użycia
      prerequisite: { skill: umiejętność, attribute: cecha, card: karta, talent: talent, career: profesja }
      itemType: { condition: stan, talent: talent, weapon: broń, armour: pancerz | zbroja, gear: ekwipunek | przedmiot }
      answer: { "yes": tak | t | prawda, "no": nie | fałsz }
      lasts: { rounds: rundy, fight: do końca walki | walka, sleep: do snu | sen, treated: do wyleczenia }
      again: { longer: dłuższy, add: sumuje się, stack: kumuluje się, ignore: bez zmian }
      modifier:
        trait: kości cechy | cechy | cecha
        fortune: szczęście | szczęścia
        misfortune: pech | pecha
        challenge: wyzwanie | wyzwania
        lessMisfortune: mniej pecha
        boons: orzełki | orzełek | orzełków
        damage: obrażenia | obrażeń
      link: { "on": na | dla | gdy, at: przy | od }
      filter:
        attribute: cecha postaci | atrybut
        skill: umiejętność
        cardType: karta
        trait: cecha
        weaponTrait: broń
        stance: postawa
        distance: odległość
        engagement: położenie
      distance: { beyond: bardzo daleko }
      engagement: { engaged: w zwarciu, free: poza zwarciem }
