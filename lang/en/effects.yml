ANIMUSZ:
  # `name` is for menus, `phrase` for cards, and `words` for spreadsheets: all are read, and the first is written.
  # A condition takes its name from its item, and its phrase from `Effect.lasting`.
  EffectKind:
    weaponDamage:
      name: Weapon damage
      phrase: "weapon damage {signed}"
      words: weapon damage
    damage:
      name: Flat damage
      phrase: "{count} damage"
      words: damage | flat damage
    heal:
      name: Healing
      phrase: "heal {count}"
      words: heal | healing
    fatigue:
      name: Fatigue
      phrase: "fatigue {signed}"
      words: fatigue
    stress:
      name: Stress
      phrase: "stress {signed}"
      words: stress
    fortune:
      name: Fortune
      phrase: "fortune {signed}"
      words: fortune
      pool: fortune pool
    tension:
      name: Tension
      phrase: "tension {signed}"
      words: tension
    meter:
      name: Meter
      phrase: "{subject} {signed}"
      words: "{subject}"
    tracker:
      name: Tracker
      phrase: "{subject} {signed}"
      words: "{subject} | tracker {subject}"
    recharge:
      name: Recharge
      phrase: "recharge {signed}"
      words: recharge
    guarded:
      words: guarded | guarded for
    exposed:
      words: exposed | exposed for
    inspired:
      words: inspired | inspired for
    shaken:
      words: shaken | shaken for
    condition:
      name: Give a condition
      words: "{subject} | {subject} for"
    draw:
      name: Draw a condition by trait
      phrase: "draw: {subject}"
      words: "draw {subject} | draw a {subject} | draw an {subject}"
    cure:
      name: Remove a condition
      phrase: "remove {subject}"
      words: "remove {subject} | end {subject} | cure {subject}"
    cureAll:
      name: Remove conditions by trait
      phrase: "remove every {subject} condition"
      words: "remove every {subject} | remove every {subject} condition | remove all {subject} | remove any {subject} | remove {subject} | cure {subject}"
    push:
      name: Push
      phrase: { one: "push back {count} space", other: "push back {count} spaces" }
      words: push | push back | pushed | pushed back | push target | push the target | push the target back
    conservative:
      name: Turn conservative
      phrase: turn conservative
      words: turn conservative | turn green | stance conservative | stance green
    reckless:
      name: Turn reckless
      phrase: turn reckless
      words: turn reckless | turn red | stance reckless | stance red
    text:
      name: Text
  Effect:
    lasting: { one: "{name} for {count} round", other: "{name} for {count} rounds" }
    unknown: "“{identifier}” (unknown in this world)"
    nothing: no further effect
    on:
      {
        self: "you: {phrase}",
        target: "target: {phrase}",
        party: "party: {phrase}",
        allies: "allies: {phrase}",
        enemies: "enemies: {phrase}",
      }
  ConditionTrait:
    wound: Wound
    affliction: Affliction
    poison: Poison
    blood: Blood
    fire: Fire
    fear: Fear
    hold: Hold
    daze: Daze
    sickness: Sickness
  ModifierKind:
    trait: Add trait dice
    fortune: Add fortune dice
    misfortune: Add misfortune dice
    challenge: Add challenge dice
    lessMisfortune: Remove misfortune dice
    boons: Add boons
    damage: Add damage
