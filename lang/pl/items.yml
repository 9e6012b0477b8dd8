ANIMUSZ:
  Item:
    sheet: Arkusz przedmiotu (Animusz)
    name: Nazwa
    description: Opis
    identifier: Identyfikator
    type: Typ
    set: Zestaw
    traits: Cechy
    trait: Cecha karty
    test: Test
    opposedBy: Przeciwnik rzuca na
    unopposed: Nie rzuca
    attributes: Cechy
    skills: Umiejętności
    attribute: Cecha
    skill: Umiejętność
    cardType: Typ karty
    stance: Postawa
    recharge: Ładowanie
    mis: MIS
    difficulty: Zawsze dodawane kości
    dice: { fortune: Szczęścia, misfortune: Pecha, challenge: Wyzwania }
    requirements: Wymagania
    needs: { weapon: Broń, least: Co najmniej, text: Potwierdza gracz, shield: Tarcza, target: Cel }
    weaponKind: { any: Dowolna, melee: Do walki wręcz, ranged: Dystansowa }
    rules: Zasady specjalne
    none: Brak
    any: Bez znaczenia
    lines: { success: Linie sukcesu, boons: Linie orzełków, banes: Linie czaszek, marks: Progi niepokoju }
    at: { success: Nadwyżka, boons: Orzełki, banes: Czaszki, marks: Niepokój }
    effect: Efekt
    amount: Ile
    rounds: Rundy
    duration: Rundy albo 0, by trwał tyle co zwykle
    subject:
      meter: Zasób
      tracker: Licznik
      condition: Stan
      conditionTrait: Cecha stanów
    recipient: Kogo dotyczy
    "on": { self: ja, target: cel, party: drużyna, allies: ja i sojusznicy, enemies: wrogowie }
    add:
      after: Dodaj profesję
      prerequisite: Warunek zakupu
      meter: Zasób
      effect: Efekt
      success: Linia sukcesu
      boons: Linia orzełków
      banes: Linia czaszek
      marks: Próg
      modifier: Modyfikator
      bonus: Premia
      socket: Gniazdo
      trait: Dodaj cechę
      skills: Dodaj umiejętność
      gear: Dodaj przedmiot
      named: "Dodaj: {what}"
    remove:
      prerequisite: Usuń warunek zakupu
      meter: Usuń zasób
      effect: Usuń efekt
      success: Usuń linię
      boons: Usuń linię
      banes: Usuń linię
      marks: Usuń próg
      modifier: Usuń modyfikator
      bonus: Usuń premię
      socket: Usuń gniazdo
      tag: "Usuń: {name}"
    copy: { conservative: Kopiuj na czerwoną, reckless: Kopiuj na zieloną, "yes": Kopiuj }
    copyWarning:
      conservative: Zielona strona zastąpi wszystko, co jest na czerwonej.
      reckless: Czerwona strona zastąpi wszystko, co jest na zielonej.
    odds:
      hero: Szanse postaci
      target: Przeciwnik
      nobody: Nikt
      pass: Powodzenie
      pool: Pula
      average: "Przeciętny przeciwnik rzuca {dice} kośćmi."
    category: Kategoria
    career: Profesja
    active: Aktywny
    modifiers: Modyfikatory testów
    modifier: Modyfikator
    successes: Od ilu sukcesów
    bonuses: Wartości pochodne
    stat: Wartość
    whenDeclared: Po zadeklarowaniu
    sockets: Gniazda talentów
    socket: Gniazdo
    nthSocket: "Gniazdo talentu {n}"
    careerSkills: Umiejętności profesji
    startingGear: Ekwipunek początkowy
    ability: Zdolność specjalna
    abilityName: Nazwa zdolności
    governing: Cecha wiodąca
    value: Wartość
    quantity: Liczba
    price: Cena
    kind: Rodzaj
    damage: Obrażenia
    wielded: W ręku
    worn: W użyciu
    shield: Tarcza
    share: Udostępnij graczom
    references:
      followed: "Po zmianie w „{name}” zaktualizowano: {names}."
      left: "Po zmianie w „{name}” nie udało się zaktualizować: {names}. Poproś o to MG lub właściciela."
      clash: "„{name}” ma teraz ten sam identyfikator co inny przedmiot, więc do „{identifier}” nadal odwołują się: {names}. Przywróć go, aby znów je powiązać."
      deleted: "Usunięto „{name}”, ale zostały odwołania w: {names}. Wybierz w nich coś innego albo nadaj nowemu przedmiotowi identyfikator „{identifier}”."
      failed: "Aktualizacja odwołań do „{name}” została przerwana: {cause}"
      macro: "makro „{name}”"
      more: "jeszcze {count}"
    hint:
      identifier: Karty, profesje i import odwołują się do niego, więc nazwę można dowolnie zmieniać. Gdy zmienisz identyfikator, odwołania w tym świecie zmienią się razem z nim.
      twin: „{name}” ma ten sam identyfikator, więc listy pokażą tylko jedno z dwojga.
      shipped: Z tym identyfikatorem zastępuje „{name}” z kompendium.
      hidden: Gracze nie mogą jeszcze wybrać tego albo czegoś, co się z tym wiąże.
      modifiers: Modyfikator działa w testach, które spełniają wszystkie wybrane warunki.
      skill: Umiejętność nigdy nie liczy się za mniej niż jej cecha − 1.
      armour: Pancerz zatrzymuje obrażenia od broni. Każdy punkt obrony daje atakującemu kość pecha.
