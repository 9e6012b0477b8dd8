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
  Reaction:
    only: "Reactions only: {effect}"
    heading: "{name} may react"
    blind: "An attack on {name}. You may react without knowing its result."
    waiting: "Waiting for a reaction: {name}"
    chance: "{chance} to help"
    warded: Warded off
    term: reaction
    menu: React
    auto: "Play {name} by itself"
    isAuto: Plays by itself
    tile: reaction
    tileAuto: auto
    nothing: There is no attack to react to.
    nothingFor: "{name} is a reaction, and there is no attack that it could help against now."
    key: React
    keyHint: Plays the reaction that is likeliest to help against the latest attack on your character.
  Refusal:
    onlyReacts: "{name} is a reaction. Play it on the chat card of an attack against you."
    alreadyReacted: "{name} has already reacted to this attack."
    reactionsClosed: It is too late to react to this attack.
    wrongAttack: "{name} does not answer an attack of this kind, or from this far."
    reactionUseless: "{name} can no longer help against this attack."
