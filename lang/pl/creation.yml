ANIMUSZ:
  Choice:
    choose: Wybierz
    chosen: Wybrano
    all: Wszystkie
    noCareer: Bez profesji
    sockets: { one: "{count} gniazdo", few: "{count} gniazda", many: "{count} gniazd" }
    list: { skills: Umiejętności, talents: Talenty, cards: Karty akcji, gear: Ekwipunek }
    group:
      physical: Fizyczne
      mental: Umysłowe
      schooling: Wykształcenie
      careerSkills: Umiejętności profesji
      otherSkills: Pozostałe umiejętności
  Creation:
    open: Stwórz bohatera
    title: Tworzenie bohatera
    name: Imię
    step:
      {
        career: Profesja,
        attributes: Cechy,
        talents: Talenty,
        cards: Karty,
        skills: Umiejętności,
        review: Podsumowanie,
      }
    lead:
      career: Kim jest twój bohater? Profesja wyznacza gniazda talentów, obniża późniejszy koszt swoich umiejętności, a do tego daje ekwipunek i własny talent.
      attributes: "Każdy punkt to jedna kość. Daj każdej cesze od {min} do {max}; tylko jedna może mieć {max}. Gwiazdka wskazuje, na czym opierają się umiejętności twojej profesji."
      talents: Talent kosztuje 1 punkt postaci. Możesz mieć ich wiele, ale działają tylko te w gniazdach.
      cards: Karta kosztuje 1 punkt postaci. Zieloną stroną gra się ostrożnie, czerwoną na całego.
      skills: Pierwsza liczba to rzut bez wyszkolenia; każdy stopień wyżej kosztuje punkt umiejętności. Gdy skończą się punkty z Edukacji, 2 kolejne kosztują 1 punkt postaci.
      review: Oto twój bohater. Jeśli chcesz coś zmienić, po prostu się cofnij.
    serves:
      strength: Zwiększa Życie
      agility: Zwiększa Życie i Inicjatywę
      toughness: Życie i znoszenie zmęczenia
      dexterity: Celność i zwinne palce
      perception: Zwiększa Inicjatywę
      intelligence: Rozum i fachowa wiedza
      intuition: Daje Animusz, obniża GN
      charisma: Wpływ na innych
      willpower: Znoszenie stresu
      memory: Wiedza i wspomnienia
      education: Po 2 punkty umiejętności
    budget: { attributePoints: Punkty cech, skillPoints: Punkty umiejętności, characterPoints: Punkty postaci }
    unspent:
      characterPoints:
        one: "Został {count} punkt postaci. Niewydany przepadnie."
        few: "Zostały {count} punkty postaci. Niewydane przepadną."
        many: "Zostało {count} punktów postaci. Niewydane przepadną."
      skillPoints:
        one: "Został {count} punkt umiejętności. Niewydany przepadnie."
        few: "Zostały {count} punkty umiejętności. Niewydane przepadną."
        many: "Zostało {count} punktów umiejętności. Niewydane przepadną."
    standard: "Za darmo dostajesz: {cards}."
    noCareers: Nie ma żadnej profesji do wyboru. Poproś MG o udostępnienie którejś.
    noTalents: Wybierz profesję, a zobaczysz pasujące do niej talenty.
    none: Brak
    idle: brak wolnego gniazda
    drop: "Usuń: {name}"
    kept: Wybory zapisują się w tej przeglądarce. Bohater zmieni się dopiero na końcu.
    notKept: Ta przeglądarka nie może zapisać wyborów, więc znikną po odświeżeniu strony.
    random: Wylosuj bohatera
    reset: Od nowa
    restore: Przywróć moje wybory
    back: Wstecz
    next: Dalej
    finish: Stwórz bohatera
    replace:
      title: Zastąpienie bohatera
      warning: Ten bohater ma już swoje cechy albo rzeczy. Zanim cokolwiek zostanie zastąpione, padnie pytanie.
      question: "{name}: zastąpić dotychczasowe cechy i dobytek nowymi? Tego nie da się cofnąć."
      items: "Przepadną: {items}."
      refund: "Odzyskasz {count} PD."
      kept: Pieniądze, życiorys i notatki zostają.
      "yes": Zastąp
  Advancement:
    open: Rozwój
    correction: Ręczna poprawka
    title: Rozwój bohatera
    tab: { skills: Umiejętności, attributes: Cechy, cards: Karty, talents: Talenty, career: Profesja, ledger: Rejestr }
    lead:
      skills: Stopień kosztuje tyle, ile nowa wartość, a w umiejętności profesji o 2 mniej. Powyżej 10 wartość liczy się podwójnie, a granicą jest 12.
      attributes: Stopień kosztuje dwa razy tyle, ile nowa wartość. Cechy rosną do 10.
      cards: Karty, których jeszcze nie masz.
      talents: Talenty pasujące do twojej profesji. Nowy od razu trafia do wolnego gniazda.
      career: Po zmianie profesji zostają ci umiejętności, karty i ekwipunek. Niepasujące talenty przepadają, a wydane na nie PD wracają.
      ledger: Wszystkie nagrody i zakupy, od najnowszych. Zwrot oddaje całą cenę.
    empty:
      cards: Masz już wszystkie karty.
      talents: Nie ma więcej talentów pasujących do twojej profesji.
      career: Nie ma innej profesji do wyboru.
      ledger: Nie przyznano ani nie wydano jeszcze żadnego doświadczenia.
    kind:
      {
        award: Nagroda,
        card: Karta,
        talent: Talent,
        skill: Umiejętność,
        attribute: Cecha,
        career: Profesja,
        reward: Ukończenie,
      }
    unspent: PD do wydania
    spent: Wydane PD
    untrained: bez wyszkolenia
    price: "Kup za {count} PD"
    refund: Zwróć
    refunded: zwrócono
    award: Przyznaj
    note: Za co
    change:
      title: Zmiana profesji
      question: "{name} zmienia profesję za {count} PD. Nowa profesja to {career}. Tego zakupu nie można zwrócić."
      lost: "Przepadną talenty: {talents}."
      "yes": Zmień profesję
  Refusal:
    onlyHeroes: "{name} nie jest bohaterem gracza, a tylko takich tworzy się i rozwija za punkty."
    careerMissing: Wybierz profesję.
    nameMissing: Nadaj bohaterowi imię.
    firstAttribute: "{attribute} musi na początku wynosić od {min} do {max}."
    twoAtTop: "Tylko jedna cecha może na początku wynosić {max}."
    attributePointsLeft:
      one: "Rozdaj jeszcze {count} punkt cech."
      few: "Rozdaj jeszcze {count} punkty cech."
      many: "Rozdaj jeszcze {count} punktów cech."
    attributePointsOver:
      one: "Wydano o {count} punkt cech za dużo."
      few: "Wydano o {count} punkty cech za dużo."
      many: "Wydano o {count} punktów cech za dużo."
    characterPointsOver:
      one: "Wydano o {count} punkt postaci za dużo. Zrezygnuj z karty, talentu albo części umiejętności."
      few: "Wydano o {count} punkty postaci za dużo. Zrezygnuj z części kart, talentów albo umiejętności."
      many: "Wydano o {count} punktów postaci za dużo. Zrezygnuj z części kart, talentów albo umiejętności."
    heroNotBlank: "{name} ma coś, na czego zastąpienie nie było zgody. Niczego nie zmieniono; spróbuj jeszcze raz."
    notListed: "{name} nie jest kartą, talentem, umiejętnością ani profesją z kompendium lub ze świata."
    atLimit: "{name} nie może przekroczyć {max}."
    attributeAtLimit: "{attribute} nie może przekroczyć {max}."
    notEnoughExperience: "To kosztuje {needs} PD, a masz {has}."
    priceChanged: "Cena wynosi teraz {price} PD. Niczego nie wydano."
    nothingToRefund: Nie ma tu czego zwracać.
    careerIsFinal: Zmiany profesji nie można zwrócić.
    laterStepFirst: "Najpierw zwróć podniesienie do {value}."
    skillStepFirst: "Najpierw zwróć zakup oparty na tej wartości: {name} {value}."
    changedSince: "Wartość została od tamtej pory zmieniona i nie wynosi już {value}."
