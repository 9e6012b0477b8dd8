ANIMUSZ:
  Chat:
    pass: Sukces
    fail: Porażka
    used: Wykonano
    impossible: Niemożliwe stało się faktem
    feat:
      one: "{count} kość GN, parzysta. Szansa: {chance}"
      few: "{count} kości GN, wszystkie parzyste. Szansa: {chance}"
      many: "{count} kości GN, wszystkie parzyste. Szansa: {chance}"
    against: "{successes} przy MIS {mis}"
    waiting: Czekamy na rzut
    unanswered: Nikt nie odpowiedział
    noAnswerFrom: "Bez odpowiedzi:"
    wins: "Wygrywa {name}"
    lead: "przewaga {lead}"
    beaten: "pokonani: {beaten} z {targets}"
    tie: Remis
    tieHint: nic się nie zmienia
    secret: Wynik jest ukryty.
    misHidden: MIS ukryta
    gmKnows: wynik zna MG
    undone: Cofnięto
    kind: { talent: Talent, ability: Zdolność drużyny }
    bareHands: Gołe ręce
    targets: Cele
    noDice: Brak kości
    pool: Pula
    blow: { heading: Obrażenia, line: linia, talents: talenty, armour: pancerz, least: minimum }
    unsaved: Jeszcze nie zapisano
    unsavedWhy: zmianę może blokować jakiś moduł
    unmoved: Nie przesunięto
    toApply: Czeka na zastosowanie
    late: Kolejne kości mogą jeszcze zmienić wynik, ale już nie skutki.
    notApplied: Nie zastosowano
    skipped: "Pominięto: brak celu, drużyny lub licznika"
    unreversed: Nie udało się w pełni cofnąć
    answer: "{name}: rzuć ({check})"
    gn: { one: "Test GN: {count} kość", few: "Test GN: {count} kości", many: "Test GN: {count} kości" }
    upTo: "do {chance} {goal}"
    tooFew: "za mało {goal}"
    goal: { pass: na powodzenie, win: na wygraną, hold: na obronę, line: na lepszą linię, more: na kolejny sukces }
    noInitiative: Nikt jeszcze nie rzucił.
    applyWaiting: "Zastosuj wszystko, co czeka ({count})"
    apply: Zastosuj
    undo: Cofnij
    close: Nie czekaj
    showMis: Pokaż MIS
    menu: { answer: Rzuć w odpowiedzi, animusz: Dorzuć kość Animuszu, gn: Wykonaj test GN }
    request: { title: "Test: {check}", waiting: czekamy…, rolled: rzut wykonany, blind: rzut w ciemno }
  Change:
    pool: Pula szczęścia
    readied: karty gotowe
    recharge: "ładowanie {count}"
    ended: "{condition} mija"
    pushed: odepchnięcie
    abilityUsed: zdolność użyta
    abilityReady: zdolność gotowa
    mark: "Niepokój sięga {at}. {effects}"
    meterMark: "{meter} sięga {at}. {effects}"
    gained: "zyskuje: {item}"
    lost: "traci: {item}"
    instead: "zamiast tego {effects}"
    noEffect: bez skutku
    besides: "Dzieje się coś jeszcze:"
    dealt: Pula szczęścia zostaje rozdzielona
  Report:
    sleep: "Przespana noc: {name}"
    breath: "{name} łapie oddech"
    fightEnd: Koniec walki
    session: "Zaczyna się sesja {subject}"
    fortune: Punkty Szczęścia
    experience: Doświadczenie
    tension: "{name}: zmienia się niepokój"
    meter: Zmiana na liczniku
    joined: "{name} dołącza do drużyny {subject}"
    left: "{name} opuszcza drużynę {subject}"
    lent: "{name} użycza drużynie talentu {subject}"
    returned: "{name} odzyskuje talent {subject}"
    stance: "{name} zmienia postawę"
    condition: Stany
    correction: Poprawka ładowania
    recharge: "{name} skraca ładowanie: {subject}"
    handover: "{name}: {subject}"
    affliction: "{name} przekracza naraz granicę zmęczenia i stresu. Nadaj trwałą przypadłość."
    career: "{name} zmienia profesję: {subject}"
    partyCard: "{name}: nowa karta drużyny, {subject}"
    finished: "{name} kończy profesję: {subject}"
    purchase: "{name} rozwija się: {subject}"
    refund: "{name} rezygnuje z rozwinięcia: {subject}"
    created: "{name} rusza na przygodę"
