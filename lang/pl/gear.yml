ANIMUSZ:
  Card:
    cost: "Koszt:"
    talent: { costly: "Aktywny (ładowanie {recharge}; koszt: {cost}). {text}" }
  Chat:
    kind: { gear: Ekwipunek }
  Gear:
    twoHanded: dwuręczna
    against: "przeciw tobie: {modifier}"
    againstBearer: Modyfikatory kart wymierzonych w posiadacza
    charges: "użycia {left}/{all}"
    chargesChange: "{item}: użycia {signed}"
    inUse: Pod ręką
    noHand: "Nie liczy się: {weapon} zajmuje obie ręce."
    stowed: "{item} wymaga wolnej ręki. Odłożono: {names}."
    useWithDialog: Użyj z opcjami
  Requirement:
    lifeAtMost:
      {
        name: "Życie najwyżej, %",
        phrase: "Życie najwyżej {amount}%",
        words: "Życie najwyżej {amount}% | Życie co najwyżej {amount}% | Życie do {amount}% | Życie <= {amount}% | Życie ≤ {amount}%",
      }
    lifeAtLeast:
      {
        name: "Życie co najmniej, %",
        phrase: "Życie co najmniej {amount}%",
        words: "Życie co najmniej {amount}% | Życie >= {amount}% | Życie ≥ {amount}%",
      }
    wounded: { name: Niepełne Życie, phrase: niepełne Życie, words: niepełne Życie | ranny | ranna }
    condition: { name: Ma stan, phrase: "{subject}", words: "stan {subject} | ma stan {subject} | {subject}" }
    noCondition:
      {
        name: Nie ma stanu,
        phrase: "bez stanu {subject}",
        words: "bez stanu {subject} | nie ma stanu {subject} | nie {subject}",
      }
    item:
      {
        name: Ma przedmiot,
        phrase: "{subject}",
        words: "przedmiot {subject} | ma przedmiot {subject} | przy sobie {subject} | {subject}",
      }
    conditionTrait:
      name: Stan z cechą
      phrase: "stan z cechą {subject}"
      words: "stan z cechą {subject} | cecha stanu {subject}"
    gearTrait:
      {
        name: Przedmiot z cechą,
        phrase: "przedmiot z cechą {subject}",
        words: "przedmiot z cechą {subject} | cecha przedmiotu {subject}",
      }
    weaponTrait:
      { name: Broń z cechą, phrase: "broń z cechą {subject}", words: "broń z cechą {subject} | cecha broni {subject}" }
  Item:
    subject: { item: Przedmiot, trait: Cecha }
    add: { cost: Koszt, requirement: Wymaganie }
    remove: { cost: Usuń koszt, requirement: Usuń wymaganie }
    costs: Koszty
    percent: Procent
    weaponTrait: Cecha broni
    hands: Ręce
    charges: Użyć na sztukę
    spent: Zużyto
    usable: Można użyć
    consumed: Zużywa się
    use: Po użyciu
    hint:
      hands: Broń dwuręczna nie zostawia ręki na tarczę.
      gearModifiers: Działają, póki przedmiot jest w ręku lub na sobie, w testach spełniających wszystkie wybrane warunki.
  Refusal:
    cannotPay: "{who} nie ma czym zapłacić. {cost}: potrzeba {needs}, zostało {has}."
    costsLastLife: "{who} nie może oddać tyle Życia ({needs}) i ustać na nogach."
    unmet: "Wymaganie: {requirement}."
    unmetByTarget: "{who} nie spełnia wymagania: {requirement}."
    notUsable: "{item}: tego przedmiotu nie da się użyć."
    noneLeft: "{item}: nic już nie zostało."
    notEquipped: "{item}: najpierw weź to do ręki albo załóż."
  Workshop:
    problem:
      costUnread: "„{value}” nie jest kosztem, więc karta trafi do gry bez niego. Podaj jedno z: {choices}, zasób albo przedmiot z tego świata oraz liczbę do {max}."
    words:
      column: { cost: koszt | koszty }
      cost: { damage: Życie | Życia | punkt Życia | punkty Życia | punktów Życia }
