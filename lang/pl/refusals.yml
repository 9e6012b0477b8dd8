ANIMUSZ:
  Retry:
    {
      title: Brak potwierdzenia,
      hint: "Możesz bezpiecznie spróbować ponownie: kości zostaną te same i niczego nie wydasz dwa razy.",
      waiting: "Czekam, aż gra potwierdzi twoją akcję…",
      retry: Spróbuj ponownie,
      cancel: Zostaw,
    }
  OutOfDate: "Podczas przerwy w połączeniu ominęły cię zmiany w grze, więc ta strona może pokazywać stare wartości i nie wykonuje niczyich akcji. Odświeży się, gdy wyślesz wpisany tekst i zamkniesz okna dialogowe. Możesz też odświeżyć ją samodzielnie."
  Quantity:
    dice: Liczba kości
    rounds: Liczba rund
    face: Wynik kości
    socket: Gniazdo
    experience: Doświadczenie
    fortune: Szczęście
    tension: Niepokój
  Refusal:
    outOfRange: "{what}: potrzebna jest liczba całkowita od {min} do {max}, a nie {value}."
    unknownDie: "Nie ma kości rodzaju „{kind}”."
    unknownOption: "„{value}” nie jest żadną z możliwości."
    tooManyDice: "Pula mieści najwyżej {max} kości, a nie {dice}."
    badRoll: Przesłane kości nie należą do tego testu.
    poolChanged: W trakcie rzutu zmieniła się pula albo postawa. Niczego nie wydano; rzuć jeszcze raz.
    nothingToRoll: Wybierz cechę albo umiejętność do testu.
    animuszAlreadyRolled: W tym teście użyto już Animuszu.
    gnAlreadyRolled: Test GN został już wykonany.
    gnNotEarned: Test GN przysługuje tylko po nieudanym teście, w którego pierwszym rzucie wypadły same parzyste.
    gnWrongSize: "Ten test GN wymaga {needed} kości, a nie {dice}."
    testClosed: Ten test jest już zamknięty.
    notInTest: "{name} nie bierze udziału w tym teście."
    alreadyAnswered: "{name} ma już swój rzut."
    notEnoughAnimusz: "{name} ma za mało Animuszu: zostało {has}, potrzeba {needs}."
    notEnoughFortune: "{name} ma za mało Punktów Szczęścia: zostało {has}, potrzeba {needs}."
    down: "{name} leży bez sił i do uleczenia nie może używać kart, talentów ani przedmiotów."
    collapsed: "{name} pada z wyczerpania i nie może używać kart, talentów ani przedmiotów, dopóki zmęczenie lub stres nie opadną."
    recharging:
      one: "{name} ładuje się jeszcze {count} rundę."
      few: "{name} ładuje się jeszcze {count} rundy."
      many: "{name} ładuje się jeszcze {count} rund."
    needsWeapon: Wymaga dobytej broni.
    needsMeleeWeapon: Wymaga dobytej broni do walki wręcz.
    needsRangedWeapon: Wymaga dobytej broni dystansowej.
    needsShield: Wymaga tarczy w ręku.
    needsAttribute: "Wymaga cechy {attribute} co najmniej {least}."
    needsTarget: "Wymaga celu: najpierw namierz żeton."
    alreadyReady: Ładowanie już się skończyło.
    talentNeedsCareer: "Talent {name} wymaga profesji: najpierw ją wybierz."
    talentOfOtherCareer: "Talent {name} należy do innej profesji niż {career}."
    talentOfOtherCategory: "{name} to talent z kategorii {category}, a profesja {career} nie ma takiego gniazda."
    talentPassive: "Talent {name} jest pasywny i działa sam."
    talentIdle: "Talent {name} nie jest w gnieździe, więc nie działa."
    talentNotForTest: Ten talent nie dotyczy tego testu.
    talentNeedsTest: "Talent {name} deklaruje się przy teście, w oknie puli."
    talentLent: "Talent {name} jest użyczony drużynie. Najpierw go odbierz."
    uniqueNeedsNoSocket: "Talent {name} jest unikatowy i działa bez gniazda."
    socketDoesNotFit: "Talent {name} pasuje tylko do gniazda kategorii {category}."
    socketsFull: "Każde gniazdo, do którego pasuje talent {name}, jest zajęte. Wybierz, który talent ma zastąpić."
    experienceSpent: "{name}: to doświadczenie zostało już wydane. Najpierw zwróć zakupy."
    cannotUndo: Tego nie da się cofnąć.
    changedOn: "{name}: od tamtej pory zaszły zmiany, więc tego nie da się już cofnąć."
    wouldGoDown: "{name}: to odebrałoby ostatnie Punkty Życia. Najpierw potrzebne jest leczenie."
    socketTaken: "Gniazdo, do którego pasuje {name}, zajmuje inny talent. Najpierw trzeba go odebrać."
    onlyHeroesJoin: "{name} nie jest bohaterem gracza, a tylko tacy należą do drużyny."
    alreadyMember: "{name} już należy do tej drużyny."
    notMember: "{name} nie należy do drużyny."
    noAbility: Ta drużyna nie ma zdolności specjalnej.
    abilityUsed: Drużyna użyła już swojej zdolności na tej sesji.
    inFight: "{name} bierze udział w walce."
    breathUsed: "{name} może znów złapać oddech dopiero po walce albo po śnie."
    nothingToReady: Nic się nie ładuje i żaden stan by się nie skończył.
    undone: Ta akcja została cofnięta.
    tooLate: "Na to już za późno: minął sen, koniec walki albo początek nowej sesji."
    alreadyApplied: Te skutki zostały już zastosowane.
    secondCopy: "{actor} już to ma: {name}."
    itemUnnamed: Nowy przedmiot musi mieć nazwę.
    notForParty: "{name} ({type}) nie pasuje do drużyny: przyjmuje ona bohaterów, ich talenty, ekwipunek i kartę drużyny."
    onlyForParty: "{name} ({type}) pasuje do drużyny, a nie do postaci."
    addAlone: "{name} zastępuje to, co postać już ma, więc dodaj to osobno."
    nobodyChosen: Wybierz przynajmniej jedną postać.
    actorGone: Ta postać już nie istnieje.
    targetGone: Jeden z celów już nie istnieje.
    partyGone: Nie ma takiej drużyny.
    itemGone: Ten przedmiot już nie istnieje albo nie masz do niego wglądu.
    messageGone: Ta wiadomość została usunięta.
    inCompendium: Najpierw zaimportuj tę postać z kompendium.
    notOwner: "{name} nie jest twoją postacią."
    gmOnly: Może to zrobić tylko MG.
    needsGm: Do tego potrzebny jest MG w grze. Niczego nie wydano.
    unfinished: "{name}: poprzednia zmiana nie została jeszcze zapisana. Niczego nie wydano."
    worldUnfinished: "Poprzednia zmiana sesji albo czasu nie została jeszcze zapisana. Niczego nie wydano."
    outOfDate: "Podczas przerwy w połączeniu ominęły cię zmiany w grze. Odśwież stronę i zajrzyj na czat, zanim spróbujesz ponownie."
    testCounts: "Ten test wciąż liczy się w grze, więc usunąć może go tylko MG."
    noAnswer: Gra nie potwierdziła tego na czas.
    actorNotSaved: "{name}: zmiana nie została zapisana. Mógł ją zablokować jakiś moduł."
    messageNotSaved: Wiadomość nie została zapisana, więc niczego nie wydano. Mógł ją zablokować jakiś moduł.
    writeFailed: "Nie udało się zapisać: {cause}"
    malformed: "Nie udało się odczytać żądania: {cause}"
    cancelled: Test został anulowany przez moduł albo makro.
