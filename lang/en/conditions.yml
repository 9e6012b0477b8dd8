ANIMUSZ:
  Condition:
    folder: { common: Conditions, wound: Wounds, affliction: Afflictions }
    against: "Cards aimed at the bearer: {text}"
    eachRound: "Each round: {text}"
    lasts: { rounds: for some rounds, fight: until the fight ends, sleep: until sleep, treated: until treated }
    sleeps: { one: until sleep, other: "{count} nights" }
    treatedOrSleeps: { one: "until treated, or {count} night", other: "until treated, or {count} nights" }
    again:
      {
        longer: the later end holds,
        add: the times add up,
        stack: "it stacks, up to five times",
        ignore: nothing changes,
      }
    give: Give
    treat: Treat
    treating: "Treatment: {name}"
    noHealer: None of your characters is in a state to treat it.
    whoTreats: Who treats it
    form:
      lasts: Lasts
      sleeps: Heals by itself after nights (0 is never)
      again: If given twice
      helps: Good for its bearer
      traitsHint: Cards can draw and remove conditions by trait. Wound and Affliction put it in those decks.
      attributes: Attributes
      attributesHint: A changed attribute changes its skills by as many dice.
      against: Modifiers to cards aimed at the bearer
      eachRound: Each round
      treatment: Treatment
  Change:
    drawn: { wound: "Down, and it leaves a mark:", affliction: "Broken, and it leaves a mark:" }
  Report:
    round: "Round {name}: {subject}"
    fallen: "{name} falls"
  Source:
    condition: "{name}"
    targetCondition: "Target: {name}"
  Refusal:
    nothingToTreat: "{name} has no such condition, or no test treats it."
  Settings:
    draws:
      name: Draw wounds and afflictions
      hint: A hero who goes down draws a wound, and one past the limits of both fatigue and stress draws an affliction.
  Item:
    add: { shift: Attribute }
    remove: { shift: Remove the change }
