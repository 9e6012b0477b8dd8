ANIMUSZ:
  EffectKind:
    deflect:
      name: Deflect successes
      phrase: { one: "{count} success deflected", other: "{count} successes deflected" }
      words: deflect | success deflected | successes deflected
    absorb:
      name: Absorb damage
      phrase: "{count} damage absorbed"
      words: absorb | damage absorbed
  Requirement:
    meleeAttack: { name: Reacts to a melee attack, phrase: a melee attack, words: melee attack | a melee attack }
    rangedAttack: { name: Reacts to a ranged attack, phrase: a ranged attack, words: ranged attack | a ranged attack }
  Refusal:
    onlyReacts: "{name} is a reaction. Play it on the chat card of an attack against you."
    alreadyReacted: "{name} has already reacted to this attack."
    reactionsClosed: It is too late to react to this attack.
    wrongAttack: "{name} does not answer an attack of this kind, or from this far."
    reactionUseless: "{name} can no longer help against this attack."
