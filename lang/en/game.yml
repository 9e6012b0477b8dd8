TYPES:
  Actor: { character: Hero, npc: NPC, party: Party, tracker: Tracker }
  Item:
    action: Action card
    skill: Skill
    talent: Talent
    career: Career
    weapon: Weapon
    armour: Armour
    gear: Gear
    partyCard: Party card
    condition: Condition
  ChatMessage: { test: Test, request: Roll request, report: Report, initiative: Initiative }
ANIMUSZ:
  Notice: "{text}"
  Attribute:
    strength: { name: Strength, short: Str }
    agility: { name: Agility, short: Agi }
    toughness: { name: Toughness, short: Tou }
    dexterity: { name: Dexterity, short: Dex }
    perception: { name: Perception, short: Per }
    intelligence: { name: Intelligence, short: IQ }
    intuition: { name: Intuition, short: Itn }
    charisma: { name: Charisma, short: Cha }
    willpower: { name: Willpower, short: Wil }
    memory: { name: Memory, short: Mem }
    education: { name: Education, short: Edu }
  Stat: { life: Life, initiative: Initiative, animusz: Animusz, gn: GN, defence: Defence, armour: Armour }
  Counter: { fatigue: Fatigue, stress: Stress, fortune: Fortune, tension: Tension, experience: Experience }
  Stance:
    conservative:
      name: Conservative
      face: Green face
      hint: "Green faces. After your first card in a fight: +2 armour, and a boon on every test."
    reckless:
      name: Reckless
      face: Red face
      hint: "Red faces. After your first card in a fight: +2 damage, but attackers get 2 fortune dice."
  CardType:
    {
      melee: Melee,
      ranged: Ranged,
      support: Support,
      social: Social,
      special: Special,
      spell: Spell,
      blessing: Blessing,
      reaction: Reaction,
    }
  TalentCategory: { focus: Focus, reputation: Reputation, tactics: Tactics, unique: Unique }
  Difficulty: { easy: easy, average: average, hard: hard, veryHard: very hard }
  Check: { none: No test, mis: "MIS {mis}", namedMis: "MIS {mis} ({difficulty})", opposed: "{check} vs {against}" }
  Chance: { oneIn: "1 in {n}", negligible: under 1 in a billion }
  Dice:
    trait: { one: "{count} trait die", other: "{count} trait dice" }
    fortune: { one: "{count} fortune die", other: "{count} fortune dice" }
    misfortune: { one: "{count} misfortune die", other: "{count} misfortune dice" }
    challenge: { one: "{count} challenge die", other: "{count} challenge dice" }
    animusz: { one: "{count} Animusz die", other: "{count} Animusz dice" }
    gn: { one: "{count} GN die", other: "{count} GN dice" }
  Die:
    trait: Trait die
    fortune: Fortune die
    misfortune: Misfortune die
    challenge: Challenge die
    animusz: Animusz die
    gn: GN die
  Count:
    successes: { one: "{count} success", other: "{count} successes" }
    boons: { one: "{count} boon", other: "{count} boons" }
    banes: { one: "{count} bane", other: "{count} banes" }
    rounds: { one: "{count} round", other: "{count} rounds" }
  Status:
    down: { name: Down, hint: "At 0 Life: no cards or talents until healed." }
    collapsed: { name: Collapsed, hint: "Too much fatigue or stress: no cards or talents until it drops." }
    broken: { name: Broken, hint: "Past the limits of both fatigue and stress, which leaves a lasting affliction." }
    fatigued: { name: Fatigued, hint: A misfortune die for each point of fatigue above the physical attribute tested. }
    distressed: { name: Distressed, hint: A misfortune die for each point of stress above the mental attribute tested. }
    guarded: { name: Guarded }
    exposed: { name: Exposed }
    inspired: { name: Inspired }
    shaken: { name: Shaken }
