ANIMUSZ:
  Card:
    recharge: "Recharge {count}"
    requires: "Requires:"
    needs: { any: a weapon, melee: a melee weapon, ranged: a ranged weapon, shield: a shield, target: a target }
    pass: On a pass
    margin: "With a margin of {at}"
    earned: Earned
    die: "{die}, {face}: {meaning}"
    meaning: { success: success, cancel: cancels a success, blank: nothing, boon: boon, bane: bane }
    talent:
      damage: "damage {signed}"
      atLeast: { one: "from {count} success", other: "from {count} successes" }
      active: "Active (recharge {recharge}). {text}"
