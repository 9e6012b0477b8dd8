ANIMUSZ:
  Link:
    hidden: ukryty
    roll: "Rzuć: {test}. Kliknij z Shiftem, aby ustawić pulę."
    ask: Poproś drużynę o ten test
    post: Wyślij ten test na czat, aby rzucili go gracze
  Keys:
    name: Zmień postawę
    hint: Przełącza zaznaczone żetony albo twoją postać między postawą konserwatywną a brawurową.
    conservative: "{names}: postawa konserwatywna."
    reckless: "{names}: postawa brawurowa."
  DiceSoNice:
    trait: Kość cechy
    fortune: Kość szczęścia
    misfortune: Kość pecha
    challenge: Kość wyzwania
    animusz: Kość Animuszu
    gn: Kość GN
    rolling: Kości się toczą…
  Welcome:
    title: Powitanie
    menu:
      name: Pierwszy wieczór
      label: Otwórz powitanie
      hint: Dodaje do świata gotowych bohaterów i przygody, otwiera też zasady.
    heading: Witaj w Animuszu
    lead: Oto wszystko, czego trzeba na pierwszy wieczór. Dodaj to do świata i grajcie.
    heroes: Gotowi bohaterowie
    heroesHint: Mają już karty, talenty i ekwipunek, tworzą też drużynę. Kliknij portret, aby obejrzeć postać.
    handOut: "Aby oddać bohatera graczowi, kliknij go prawym przyciskiem na liście postaci i uczyń gracza właścicielem."
    here: Już w świecie
    addHeroes: Dodaj bohaterów
    adventures: Trzy przygody, każda na jeden wieczór
    addAdventure: Dodaj przygodę
    openAdventure: Otwórz przygodę
    olderText: Dziennik „{name}” był już w świecie i pozostaje bez zmian, więc może nie mieć odnośników do map, liczników i nagród. Aby dostać nowy tekst, usuń go i zaimportuj przygodę ponownie z kompendium.
    everything: Dodaj wszystko
    done: Gotowe
    again: To okno otworzysz ponownie z ustawień gry.
  Migration:
    started: Trwa dostosowywanie świata do nowej wersji Animuszu. Nie zamykaj tej strony.
    done: Świat jest już aktualny.
    failed: "Nie udało się zaktualizować świata: {cause}. Nic nie przepadło. Odśwież stronę, aby spróbować ponownie."
  Refusal:
    newerFormat: "Ten świat zapisała nowsza wersja Animuszu (format {saved}; ta wersja zna {known}). Aby go nie uszkodzić, niczego nie można zmieniać, dopóki nie zaktualizujesz systemu."
    olderFormat: "Ten świat czeka na aktualizację (z formatu {saved} do {known}), która ruszy, gdy otworzy go MG. Do tego czasu niczego nie można zmieniać."
    nobodySelected: Najpierw zaznacz żeton albo wybierz postać w ustawieniach użytkownika.
    notHeld: "{name} nie ma karty, talentu ani umiejętności o identyfikatorze „{identifier}”."
    noScriptMacros: MG nie pozwala ci używać makr skryptowych, a skrót na pasku ich wymaga.
    testNameMissing: "Podaj cechę albo umiejętność, na przykład /test siła mis=4 albo /test skradanie kontra czujność."
    testNameUnknown: "Nie ma cechy ani umiejętności o nazwie „{name}”."
    testOptionUnknown: "„{option}” nie jest opcją testu. Opcje to mis=4, ukryty, kości=, sukces= i porażka=."
    testMisTwice: Test ma jedną MIS, a tu podano ich więcej.
    testSides: Test porównawczy ma dwie strony, a tu podano ich więcej.
    opposedHasNoMis: Test porównawczy nie ma MIS, więc nie da się jej ustawić ani ukryć.
    notTested: "Cechy {attribute} się nie testuje: liczy się tylko przy tworzeniu bohatera."
