TYPES:
  Actor: { store: Kupiec lub skrzynia }
ANIMUSZ:
  Trade:
    title: Handel i łupy
    price: "{pennies} gr"
    side: { own: Twoja strona, other: Druga strona }
    buy: Kup
    buyNamed: "Kup za {price}: {name}"
    sell: Sprzedaj
    give: Daj
    take: Weź
    takeAll: Weź wszystko
    split: Podziel
    splitHint: Dzieli te monety po równo między członków drużyny. Reszta z podziału zostaje tutaj.
    coins: monety
    count: "Ile sztuk: {name}"
    none: brak
    stash: Wspólne zapasy
    stashOf: "Zapasy: {name}"
    toStash: Odłóż do wspólnych zapasów
    goods: Zawartość
    merchant: Sprzedaje i skupuje
    buysAt: "Płaci, % ceny"
    buysFor: "Skupuje za {percent}% ceny."
    open: Otwórz dla graczy
    close: Zamknij dla graczy
    closedNamed: "{name} (zamknięte)"
    openFallen: "Pozwól przeszukać poległych ({number})"
    free: Za darmo
    look: Zajrzyj
    worth: "{subject} (wartość: {price})"
    fellow: Możesz przekazać ekwipunek i monety, ale w cudzych sakwach się nie grzebie.
    nobody: Nie ma z kim handlować. Kupcy, skrzynie i polegli pojawią się tutaj, gdy MG ich udostępni.
    noHero: Nie masz bohatera, który mógłby handlować.
  Quantity: { pieces: Liczba sztuk, coins: Liczba monet }
  Report:
    bought: "{name} kupuje: {subject}"
    sold: "{name} sprzedaje: {subject}"
    split: "Podział pieniędzy: {name}"
    unpaid: "{name} dopisuje sobie bez zapłaty: {subject}"
    opened: "Dostępne: {name}"
    closed: "Zamknięte dla graczy: {name}"
  Refusal:
    notOpen: MG wam tego nie udostępnia.
    goodsGone: "{name} już tego nie ma. Może ktoś był szybszy."
    tooFew: "{item}: zostało {left} szt. Może ktoś był szybszy."
    tooPoor: "{name} ma za mało pieniędzy: potrzeba {needs} gr, jest {has} gr."
    tooFewCoins: "Nie da się tego podzielić. Groszy: {coins}, członków drużyny: {members}."
    noRoom: "{name} nie pomieści tylu monet."
    newPrice: "Cena wynosi teraz {price} gr. Nic nie przeszło z rąk do rąk."
    onlyGear: "{name} ({type}) nie pasuje do kupca ani do skrzyni: przyjmują tylko ekwipunek."
