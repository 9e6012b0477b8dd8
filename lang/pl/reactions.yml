ANIMUSZ:
  EffectKind:
    deflect:
      name: Odbicie sukcesów
      phrase: "odbite sukcesy {count}"
      words: odbicie | odbite sukcesy
    absorb:
      name: Pochłonięcie obrażeń
      phrase: "pochłonięte obrażenia {count}"
      words: pochłonięcie | pochłonięte obrażenia
  Requirement:
    meleeAttack: { name: Reakcja na atak wręcz, phrase: atak wręcz, words: atak wręcz }
    rangedAttack: { name: Reakcja na atak dystansowy, phrase: atak dystansowy, words: atak dystansowy }
  Refusal:
    onlyReacts: "{name} to reakcja. Zagrywa się ją na czacie, na karcie wymierzonego w ciebie ataku."
    alreadyReacted: "{name} ma już swoją reakcję na ten atak."
    reactionsClosed: Za późno na reakcję na ten atak.
    wrongAttack: "{name} nie działa na atak tego rodzaju albo z tej odległości."
    reactionUseless: "{name} nic już nie da przeciw temu atakowi."
