ANIMUSZ:
  Boss:
    rank: Ranga
    none: Bez rangi
    option: "Boss {rank}: Życie ×{life}, {turns} tury"
    hint: Boss ma więcej Życia, więcej tur w rundzie i progi Życia.
    marks: Progi Życia
    at: "% Życia"
    edit: Edytuj progi
    noMarks: Utrata Życia niczego nie wywołuje.
    marksHint: Próg działa raz na walkę, gdy po ciosie bossowi zostanie tyle Życia albo mniej. Gracze dowiadują się o nim dopiero wtedy.
    turn: "Tura {number} z {turns}"
  Mob:
    size: "Zgraja ×{count}"
    members: "W walce zostało {count} z {of}. Pokaż albo ukryj wszystkich."
    joining: "Działają razem: {count}. Każdy poza pierwszym dodaje kość szczęścia i może zadać własny cios."
    leave: Działaj osobno
    rejoin: Dołącz do zgrai
    carried: Obrażenia przechodzą dalej
    further: { one: "kolejny cios", few: "kolejne ciosy ({count}×{each})", many: "kolejne ciosy ({count}×{each})" }
