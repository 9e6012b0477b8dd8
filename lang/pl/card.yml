ANIMUSZ:
  Card:
    recharge: "Ładowanie {count}"
    requires: "Wymagania:"
    needs: { any: broń, melee: broń biała, ranged: broń dystansowa, shield: tarcza, target: cel }
    pass: Po zdanym teście
    margin: "Przy nadwyżce {at}"
    earned: Zdobyte
    die: "{die}, {face}: {meaning}"
    meaning: { success: sukces, cancel: znosi sukces, blank: nic, boon: orzełek, bane: czaszka }
    talent:
      damage: "obrażenia {signed}"
      atLeast: { one: "od {count} sukcesu", few: "od {count} sukcesów", many: "od {count} sukcesów" }
      active: "Aktywny (ładowanie {recharge}). {text}"
