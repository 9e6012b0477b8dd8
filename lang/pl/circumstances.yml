TYPES:
  Item:
    circumstance: Okoliczność
ANIMUSZ:
  Circumstance:
    title: Okoliczności
    on: "Okoliczności: {scene}"
    inactive: scena nieaktywna, więc tylko dla żetonów na niej
    new: Nowa okoliczność
    hint: Włącza się ją w panelu MG. Działa wtedy na każdy pasujący test w tej scenie, także na testy BN.
  Source:
    circumstance: "{name}"
  Report:
    circumstanceOn: "Od teraz: {subject}"
    circumstanceOff: "Już nie obowiązuje: {subject}"
  Refusal:
    sceneGone: Ta scena już nie istnieje.
    notCarried: "{name} to okoliczność, więc nie trafia na arkusz. MG włącza ją dla sceny w swoim panelu."
