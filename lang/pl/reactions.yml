ANIMUSZ:
  EffectKind:
    deflect:
      name: Odbicie sukcesów
      phrase: { one: "{count} sukces odbity", few: "{count} sukcesy odbite", many: "{count} sukcesów odbitych" }
      words: odbicie | sukces odbity | sukcesy odbite | sukcesów odbitych
    absorb:
      name: Pochłonięcie obrażeń
      phrase: "pochłonięte obrażenia {count}"
      words: pochłonięcie | pochłonięte obrażenia
  Requirement:
    meleeAttack: { name: Reakcja na atak wręcz, phrase: atak wręcz, words: atak wręcz }
    rangedAttack: { name: Reakcja na atak dystansowy, phrase: atak dystansowy, words: atak dystansowy }
  Reaction:
    only: "Tylko w reakcji: {effect}"
    heading: "{name} może zareagować"
    blind: "{name} jest celem ataku. Możesz zareagować, nie znając wyniku."
    waiting: "Czekamy na reakcję: {name}"
    chance: "{chance}, że pomoże"
    warded: Atak odparty
    term: reakcja
    menu: Zareaguj
    auto: "Zagrywaj automatycznie: {name}"
    isAuto: Automatycznie
    tile: reakcja
    tileAuto: auto
    nothing: Nie ma ataku, na który można zareagować.
    nothingFor: "{name} to reakcja, a teraz nie ma ataku, przeciw któremu mogłaby pomóc."
    key: Reakcja
    keyHint: Zagrywa przeciw ostatniemu atakowi na twoją postać tę reakcję, która ma największą szansę pomóc.
  Refusal:
    onlyReacts: "{name} to reakcja. Zagrywa się ją na czacie, na karcie wymierzonego w ciebie ataku."
    alreadyReacted: "{name} ma już swoją reakcję na ten atak."
    reactionsClosed: Za późno na reakcję na ten atak.
    wrongAttack: "{name} nie działa na atak tego rodzaju albo z tej odległości."
    reactionUseless: "{name} nic już nie da przeciw temu atakowi."
