ANIMUSZ:
  Growth:
    rank: Ranga
    rankOf: "Ranga {rank}"
    nextRank: "do rangi {rank} brakuje {count} PD"
    buying: Kto może kupić
    hint: To ogranicza tylko wybór i zakupy bohaterów. Kto już ma, ten może używać.
    after: Profesja zaawansowana, dostępna po
    afterHint: Otwiera ją ukończenie którejkolwiek z tych profesji. Gdy lista jest pusta, można od niej zacząć grę.
    reward: PD za ukończenie
    advanced: Zaawansowana
    needs: "Potrzeba: {list}"
    meter: "Korzysta z zasobu {name}, którego nie masz."
    meterFrom: "Korzysta z zasobu {name}. Daje go: {list}."
    kind: { skill: Umiejętność, attribute: Cecha, card: Karta, talent: Talent, career: Ukończona profesja }
    lack:
      rank: "ranga {rank} ({count} zdobytych PD)"
      skill: "{name} {value}"
      attribute: "{name} {value}"
      card: "karta {name}"
      talent: "talent {name}"
      career: "ukończona profesja {name}"
      follow: "profesja {name}"
    shelf: { open: Do kupienia, next: Już niedaleko, far: Na później }
    goal: { skill: Stopnie umiejętności profesji, card: Kupione karty, talent: Kupione talenty }
    finish: Ukończ profesję
    finished: Ukończona
    brings: "Ukończenie daje {count} PD. Dotychczasowych zakupów nie da się już potem zwrócić."
    opens: "Otwiera: {list}."
  Refusal:
    notYetOpen: "{name}: brakuje ci jeszcze rangi, profesji albo innego warunku zakupu."
    notForBeginners: "{name}: tego nie może wybrać nowy bohater tej profesji."
    careerUnfinished: "Do ukończenia profesji {career} brakuje jeszcze zakupów."
    finishedAlready: "{name} ma już ukończoną profesję {career}."
    careerFinishedSince: "Bez zwrotu od ukończenia profesji {career}."
    prerequisiteOf: "Najpierw zwróć zakup, który tego wymagał: {name}."
