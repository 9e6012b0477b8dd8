rules:
  name: { en: Rules of Animusz, pl: Zasady Animuszu }
  pages:
    tests:
      name: { en: Tests, pl: Testy }
      text:
        en: Roll as many dice as your attribute or skill. Every even die is a success.
        pl: Rzuć tyloma kośćmi, ile wynosi cecha lub umiejętność. Każdy parzysty wynik to sukces.
