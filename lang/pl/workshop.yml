ANIMUSZ:
  Workshop:
    title: Warsztat
    tab: { import: Import, export: Eksport, print: Druk }
    more: "… i jeszcze {count}"
    source:
      label: Skąd
      world: Wszystko w świecie
      folders: Foldery
      packs: Kompendia
      hands: Postacie
      empty: Nie ma tu niczego takiego.
    import:
      invite: Upuść tu plik XLSX, CSV, TSV lub JSON albo wklej komórki skopiowane z arkusza razem z wierszem nagłówków.
      choose: Wybierz plik
      paste: Tu wklej komórki
      pasted: Wklejone komórki
      template: Pobierz szablon
      clear: Zacznij od nowa
      into: Cel importu
      world: Świat
      locked: "{name} (zablokowane)"
      reading: Wczytywanie
      writing: Zapisywanie
      run: { one: "Importuj {count} pozycję", few: "Importuj {count} pozycje", many: "Importuj {count} pozycji" }
      fixFirst: Najpierw popraw błędy
      nothing: Nie ma czego importować
      status: { new: Nowe, changed: Zmienione, unchanged: Bez zmian }
      faults: Błędy
      notes: Do sprawdzenia
      blocked: Dopóki są błędy, niczego nie można zaimportować.
      place: Gdzie
      column: Kolumna
      cause: Przyczyna
      blank: puste
      becomes: zmienia się na
      done: "Gotowe. Nowe: {created}. Zaktualizowane: {updated}."
      vetoed: "Foundry albo któryś moduł odmówił zapisania części pozycji. Nowe: {created}. Zaktualizowane: {updated}. Niezapisane: {left}. Podgląd pokazuje, co zostało."
      hidden:
        one: Gracze nie widzą jeszcze {count} pozycji z tego pliku.
        few: Gracze nie widzą jeszcze {count} pozycji z tego pliku.
        many: Gracze nie widzą jeszcze {count} pozycji z tego pliku.
      outdated:
        one: "{count} kopia u postaci różni się od oryginału."
        few: "{count} kopie u postaci różnią się od oryginałów."
        many: "{count} kopii u postaci różni się od oryginałów."
      encoding: Kodowanie
      readAs: Plik odczytano w kodowaniu {encoding}. Jeśli litery wyglądają źle, wybierz powyżej inne.
      unknownColumns: Nieznane kolumny
      holds: Co zawiera kolumna „{title}”
      leaveOut: Pomiń
      failed: "Zapis został przerwany: {cause} Podgląd pokazuje, co zostało do zaimportowania."
      unreadable: "Nie udało się odczytać „{name}”: {cause}"
      stale: Od czasu podglądu zawartość tego miejsca się zmieniła, więc niczego nie zapisano. Sprawdź nowy podgląd.
    export:
      csv: Pobierz CSV
      json: Pobierz JSON
      csvHint: CSV otworzysz w każdym arkuszu; każda pozycja lub strona karty to jeden wiersz. Popraw go i zaimportuj, aby nanieść zmiany.
      jsonHint: JSON zawiera te same pozycje, do skryptów i do innych światów.
      clash:
        one: "Różne pozycje mają ten sam identyfikator: {names}. Plik zawiera je wszystkie, ale da się go zaimportować dopiero wtedy, gdy każda dostanie własny."
        few: "Różne pozycje mają ten sam identyfikator w {count} przypadkach, na przykład {names}. Plik zawiera je wszystkie, ale da się go zaimportować dopiero wtedy, gdy każda dostanie własny."
        many: "Różne pozycje mają ten sam identyfikator w {count} przypadkach, na przykład {names}. Plik zawiera je wszystkie, ale da się go zaimportować dopiero wtedy, gdy każda dostanie własny."
    template:
      file: szablon
      attack: Śmiały wypad
      attackRules: Krzyknij ostrzeżenie, zanim ruszysz.
      taunt: Cięta uwaga
      tauntText: Cel cofa się o krok
      rest: Chwila odpoczynku
      chilled: Wychłodzenie
      sprain: Skręcona kostka
      quiet: Miękki krok
      stubborn: Twarda sztuka
      flail: Cep
      coat: Pikowany kaftan
      tonic: Gorzka nalewka
    push:
      open: Zaktualizuj u postaci
      title: Aktualizacja kopii u postaci
      hint: Zaznaczone kopie zostaną zastąpione. Ładowanie, wartości umiejętności, liczba sztuk i to, co jest w użyciu, się nie zmienią.
      none: Żadna postać nie ma kopii, która by się różniła.
      token: "Żeton na scenie {scene}"
      followers: "Także żetony tej postaci: {names}"
      differs: "Różnice: {columns}"
      heldAs: "{card}, u postaci jako „{name}”"
      run: { one: "Zaktualizuj {count} kopię", few: "Zaktualizuj {count} kopie", many: "Zaktualizuj {count} kopii" }
      done:
        {
          one: "Zaktualizowano {count} kopię.",
          few: "Zaktualizowano {count} kopie.",
          many: "Zaktualizowano {count} kopii.",
        }
      vetoed:
        one: Foundry albo któryś moduł odmówił aktualizacji {count} kopii. Lista pokazuje, kto został.
        few: Foundry albo któryś moduł odmówił aktualizacji {count} kopii. Lista pokazuje, kto został.
        many: Foundry albo któryś moduł odmówił aktualizacji {count} kopii. Lista pokazuje, kto został.
      picture: Obrazek
      settings: Inne ustawienia
      failed: "Aktualizacja została przerwana: {cause} Lista pokazuje, kto został."
    print:
      open: Drukuj
      title: "Druk: {name}"
      paper: Papier
      a4: A4
      letter: US Letter
      withCards: Karty akcji
      withSheet: Karta postaci
      run: Pobierz do druku
      hint: Karty mają 63 × 88 mm, po dziewięć na kartce, zielone z przodu i czerwone z tyłu. Pobrany plik otwórz w przeglądarce i wydrukuj.
      advice: Drukuj dwustronnie, z obrotem wzdłuż długiej krawędzi, w skali 100% i bez marginesów.
      sheets: { one: "{count} kartka", few: "{count} kartki", many: "{count} kartek" }
      failed: "Nie udało się przygotować pliku: {cause}"
      noFile: Nie udało się wczytać {name}.
      noPictures: "Tych obrazków nie udało się wczytać, więc je pominięto: {paths}"
      credit: "Ikony z game-icons.net, CC BY 3.0. Autorzy: {authors}."
      attributes: Cechy
      skills: Umiejętności
      untrained: Każda inna umiejętność to jej cecha − 1.
      talents: Talenty
      idle: nieużywany
      gear: Ekwipunek
      money: Pieniądze
      notes: Notatki
    place:
      file: Plik
      rows:
        {
          single: "Wiersz {first}",
          pair: "Wiersze {first} i {second}",
          list: "Wiersze {list}",
          total: "Wierszy: {total}",
        }
      cards:
        {
          single: "Pozycja {first}",
          pair: "Pozycje {first} i {second}",
          list: "Pozycje {list}",
          total: "Pozycji: {total}",
        }
    quoted: „{value}”
    likewise: "To samo dotyczy: {values}."
    likewiseAndMore: "To samo dotyczy: {values} i jeszcze {more}."
    command:
      usage: "Użycie: npm run -s cards -- [--lang en|pl] [--kind RODZAJ] [--csv] [--encoding NAZWA] [--column NAGŁÓWEK=KOLUMNA]… PLIK"
      badEncoding: "„{name}” nie jest żadnym z kodowań: {choices}."
      badColumn: "„{pair}” nie wskazuje znanej kolumny. Napisz np. --column Tekst=opis."
      readAs: "Uwaga: Plik odczytano w kodowaniu {encoding}. Jeśli litery są błędne, podaj inne opcją --encoding."
      unreadable: "Nie udało się odczytać {file}: {cause}"
      fault: "Błąd: {place}: {cause}"
      note: "Uwaga: {place}: {cause}"
    problem:
      keptAsText: „{value}” nie jest znanym zwrotem, więc zostaje jako tekst i niczego samo nie robi. Efekty oddzielaj średnikami, a zwykły tekst ujmij w „taki cudzysłów”.
      amountKeptAsText: „{value}” wymaga liczby od {min} do {max}, więc zostaje jako tekst i niczego samo nie robi.
      requirementAsText: System nie umie sprawdzić wymagania „{value}”, więc potwierdzi je gracz. Jeśli tak ma być, ujmij je w „taki cudzysłów”.
      newSkill: Nie ma umiejętności „{value}”, więc każdy rzuca na nią bez wyszkolenia. Utwórz ją i zaimportuj plik ponownie, aby je połączyć.
      unknownColumn: Ta kolumna jest nieznana i zostaje pominięta.
      unknownField: To pole jest nieznane i zostaje pominięte.
      totalRow: „{value}” wygląda na wiersz z podsumowaniem, więc zostaje pominięty. Jeśli nim nie jest, podaj typ.
      nameOnly: „{value}” ma tylko nazwę, więc niczego nie będzie robić.
      noTest: Karta „{value}” ma stronę bez testu. Taka strona zawsze się udaje, więc jej kości oraz linie za nadwyżkę, orzełki i czaszki nic nie robią.
      idleWard: „{value}” ma odbicie lub pochłonięcie, ale nie jest reakcją, więc te efekty nic nie robią.
      replacesShipped: „{value}” ma ten sam identyfikator co „{shipped}” z kompendium i zajmie to miejsce na listach. Aby zachować jedno i drugie, wpisz inny w kolumnie „id”.
      pastedAsText: „{value}” wklejono w cudzysłowie, więc jest zwykłym tekstem i niczego samo nie robi. Jeśli ma działać, usuń cudzysłów.
      nearNames: „{value}” i „{other}” różnią się tylko znakami diakrytycznymi, więc powstaną dwie pozycje. Jeśli to jedno i to samo, zapisz obie nazwy tak samo.
      otherSheets: "Odczytano arkusz „{sheet}”, a pominięto: {value}. Aby zaimportować któryś z nich, wklej jego komórki."
      secretGone: Opis „{value}” zawierał sekret, a teraz cały jest jawny. Każdy tajny akapit zacznij od [sekret].
      tooLarge: Ma ponad {max} MB. Podziel go na mniejsze pliki.
      tooManyRows: Ma ponad {max} wierszy. Podziel go na mniejsze pliki.
      tooLargeUnpacked: Skoroszyt zajmuje po rozpakowaniu ponad {max} MB. Skopiuj tabelę do nowego.
      tooManyColumns: Ma ponad {max} kolumn.
      unworkedFormula: W komórce {value} arkusza „{sheet}” jest formuła bez zapisanego wyniku. Otwórz skoroszyt w Excelu lub podobnym programie i zapisz go ponownie.
      farCell: W komórce {value}, daleko poza tabelą, coś jest. Wyczyść ją albo skopiuj tabelę do nowego skoroszytu.
      otherDocument: To nie jest ani tekst, ani skoroszyt .xlsx. Jeśli to plik .xls lub .ods albo ma hasło, zapisz go jako .xlsx bez hasła lub jako CSV albo skopiuj komórki i wklej je do warsztatu.
      damagedWorkbook: Skoroszyt jest uszkodzony ({cause}). Otwórz go w arkuszu i zapisz ponownie.
      damagedText: To nie jest poprawny tekst w kodowaniu {encoding}. Wybierz inne albo zapisz plik ponownie jako CSV w UTF-8.
      empty: Nie ma w nim niczego do zaimportowania.
      noHeader: Nie znaleziono wiersza nagłówków. Tabela musi go mieć, co najmniej z kolumną „nazwa”.
      noNameColumn: Brakuje kolumny „nazwa”.
      twoColumns: Jedna z wcześniejszych kolumn znaczy to samo. Usuń którąś z nich.
      badLineColumn: Liczba w nagłówku linii musi wynosić od {min} do {max}.
      badQuotes: Cudzysłów otwierający komórkę nie zamyka się na jej końcu. Wewnątrz takiej komórki każdy cudzysłów pisze się podwójnie.
      extraCells: „{value}” wypada za ostatnią kolumną. Komórkę, w której jest separator, ujmij w cudzysłów.
      longText: Tekst ma ponad {max} znaków.
      longList: Lista ma ponad {max} pozycji.
      noName: Brakuje nazwy.
      badNumber: „{value}” nie jest liczbą całkowitą od {min} do {max}.
      badChoice: "„{value}” nie jest żadną z wartości: {choices}."
      badDice: „{value}” nie jest liczbą kości. Napisz np. „1 kość pecha, 2 kości wyzwania” albo „1 kość szczęścia”, najwyżej {max} jednego rodzaju.
      badPicture: „{value}” nie jest ścieżką obrazka, czyli np. pliku .webp, .png, .jpg lub .svg.
      unknownCheck: „{value}” nie jest ani cechą, którą można testować, ani znaną umiejętnością. Popraw nazwę albo dopisz cechę umiejętności, np. „{value} (Zręczność)”.
      ambiguousSkill: "Kilka umiejętności nazywa się „{value}”. Wpisz identyfikator jednej z nich: {first} albo {second}."
      badTest: „{value}” nie jest testem. Wpisz jedną cechę lub umiejętność albo „A vs B”.
      twoGreen: Karta „{value}” ma dwie zielone strony. Wiersz bez postawy wypełnia obie.
      twoRed: Karta „{value}” ma dwie czerwone strony. Wiersz bez postawy wypełnia obie.
      disagree: Wiersze karty „{value}” różnią się tutaj, a to pole jest wspólne dla obu stron. Wpisz to samo albo jedną komórkę zostaw pustą.
      badJson: "To nie jest poprawny JSON: {cause}"
      badValue: "{value} to wartość złego rodzaju. Oczekiwano: {example}"
      twoCards: Pozycja {other} też ma identyfikator „{value}”.
    words:
      column:
        id: id | identyfikator
        name: nazwa | karta | nazwa karty
        type: typ | typ karty | rodzaj
        traits: cechy | słowa kluczowe
        set: zestaw
        rank: ranga
        career: profesja
        prerequisites: warunki zakupu | warunek zakupu
        picture: obrazek | obraz | ilustracja
        description: opis
        stance: postawa | strona
        recharge: ładowanie
        test: test
        mis: mis
        difficulty: trudność
        requirements: wymagania
        rules: zasady | zasady specjalne
      line:
        {
          success: sukces | sukcesy | sukcesach | sukcesów,
          boons: orzełek | orzełki | orzełków,
          banes: czaszka | czaszki | czaszek,
        }
      type:
        melee: wręcz | walka wręcz
        ranged: dystansowa | dystansowy | dystans
        support: wsparcie | wsparcia
        social: społeczna | społeczny
        special: specjalna | specjalny
        spell: zaklęcie | czar
        blessing: błogosławieństwo
        reaction: reakcja
      stance:
        conservative: zielona | konserwatywna | zielony
        reckless: czerwona | brawurowa | czerwony
        both: obie | obydwie | oba
      die: { fortune: szczęścia | szczęście, misfortune: pecha | pech, challenge: wyzwania | wyzwanie }
      recipient:
        {
          self: ja | ty,
          target: cel | cele,
          party: drużyna,
          allies: sojusznicy | swoi,
          enemies: wrogowie | przeciwnicy,
        }
      needs:
        any: broń | dowolna broń
        melee: broń biała | broń do walki wręcz | broń wręcz
        ranged: broń dystansowa
        shield: tarcza
        target: cel
      filler:
        dice: kość | kości | kostka | kostki | kostek
        rounds: runda | rundę | rundy | rund
        spaces: pole | pola | pól
        versus: vs | kontra | przeciw | przeciwko
        and: i | oraz
        nothing: nic
        secret: sekret | tajne
        total: razem | suma | łącznie | ogółem
        none: brak | bez testu | nie dotyczy
