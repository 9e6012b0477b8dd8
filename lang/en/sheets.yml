ANIMUSZ:
  Field:
    badNumber: "{label}: enter a whole number from {min} to {max}. It stays at {kept}."
    blank: "{label} cannot be empty. It stays “{kept}”."
    less: "{label}: one less"
    more: "{label}: one more"
    name: Name
    image: Change the picture
  Dialog:
    "yes": "Yes"
    cancel: Cancel
    loadFailed: This window could not be loaded. Check the connection and reload the page.
  Sheet:
    cards: Cards
    skills: Skills
    talents: Talents
    gear: Gear
    effects: Effects
    story: Story
    corrections: Adjust
    biography: Biography
    token: "Token: {name}"
    noText: Nothing is written here yet.
    notes: Notes
    physical: Physical
    mental: Mental
    stance: Stance
    minion: Minion
    breath: Catch breath
    sleep: Sleep
    condition: Condition
    addCondition: Add a condition
    untilRound: "through round {round}"
    prolong: One round longer
    endCondition: End it
    overwhelmed: Overwhelmed
    roll: "Roll {name}"
    play: "Play {name}"
    rollDialog: "Set up the pool: {name}"
    modified: "{stored}, changed by effects to {value}"
    peek: "Other face: {name}"
    otherFace: Only looking
    opposed: opposed
    odds: "pass {pass}, boon {boon}, bane {bane}"
    rechargeLeft: { one: "Recharges for {count} more round", other: "Recharges for {count} more rounds" }
    buyRound: Spend 1 fortune to take a round off
    search: Search
    searchCards: Search the cards
    cardTypes: Types of card
    readyOnly: Ready
    asList: Show as a list
    noMatch: Nothing matches.
    showAll: Show every card
    addStandard: Add the standard cards
    addShort: Add
    addNamed: "Add {name}"
    held: Held
    add:
      action: Add a card
      skill: Add a skill
      talent: Add a talent
      career: Choose a career
      weapon: Add a weapon
      armour: Add armour
      gear: Add gear
      partyCard: Choose a party card
    makeOwn: Make your own
    own:
      { action: New card, skill: New skill, talent: New talent, weapon: New weapon, armour: New armour, gear: New item }
    readAll: "Read in full: {name}"
    toHotbar: Put on the hotbar
    hotbarFull: The hotbar is full. Clear a slot first.
    menu: "More: {name}"
    show: "Show {name}"
    open: Open
    move: { up: Move earlier, down: Move later }
    copyTo: Copy to…
    copyNamed: "Copy {name} to…"
    nobodyToCopyTo: You have no other character to copy it to.
    give: "Give to {name}"
    delete: Delete
    deleteNamed: "Delete {name}"
    deleteQuestion: "Delete {name} from {actor}? This cannot be undone."
    dropOnCharacter: "{name} does not go on a character, who takes cards, skills, talents, a career, gear and effects."
    addedOutOfSight: "Added, though not shown just now: {names}."
    folderEmpty: "The folder {folder} holds no items."
    folderLeft: "Left out, as already held or not for this character: {names}. A career is dropped on its own."
    dropOnParty: "{name} does not go on a party, which takes heroes, their talents, gear and a party card."
    untrained: Untrained
    careerSkill: career
    sockets: "{name}: sockets"
    changeCareer: Change career
    choose: Choose
    socket: Put in a socket
    replace:
      reason: "There is no free socket for {name}."
      label: In place of
      "yes": Replace
    unsocket: Take out of its socket
    emptySocket: "Take {name} out"
    lend: Lend to the party
    unlend: Take back from the party
    noFittingTalent: "There is no {category} talent to put here. Add one first."
    use: Use
    useNamed: "Use {name}"
    fromParty: "From the party: {name}"
    talent: { socketed: In a socket, works: Works, idle: Idle, lent: Lent to the party, lentBy: "Lent by {name}" }
    gearOf: { weapon: Weapons, armour: Armour and shields, gear: Belongings }
    damage: "Damage {count}"
    wielded: Wielded
    worn: Worn
    quantity: "Quantity: {name}"
    money: Money
    newEffect: New effect
    effectOn: "On"
    effectOff: "Off"
    effectExpired: Expired
    effectIdle: Not in use
    effectKept: does not pass to the holder
    activeEffects: Active Effects
    bonuses: Added to derived values
    counts: Stored counts
    recharges: Rounds of recharge left
    readyAll: Ready everything
    stored:
      wounds: Life lost
      animuszSpent: Animusz spent
      experience: Experience
      sleeps: Nights slept
      epoch: Sleeps and fights
      breathUsed: Has caught breath
    sum:
      gn: Limit of the Impossible
      gap: they differ by more than 5
      guarded: Guarded
      bonus: effects and adjustments
      minion: minion
      conservative: Conservative stance
      reckless: Reckless stance
      rank: rank
      nothing: nothing gives any
    empty:
      action: No action cards yet. Drop them here from a compendium, or start with the standard set.
      skill: Drop skills here.
      talent: Drop talents here.
      career: Drop a career here. It gives two sockets for talents.
      socket: Drop a talent here.
      weapon: Drop weapons here. Bare hands deal 2.
      armour: Drop armour and shields here.
      gear: Drop anything else that is carried here.
      anyGear: Drop weapons, armour and gear here.
      effect: No effects.
    hint:
      fatigue: "Fatigue above a physical attribute adds misfortune dice to its tests. Above {limit} the character collapses."
      stress: "Stress above a mental attribute adds misfortune dice to its tests. Above {limit} the character collapses."
      fortune: A point of fortune buys a fortune die, or takes a round off a recharge.
      overwhelmed: "Fatigue above Toughness and stress above Willpower: a challenge die on every test."
      stanceCost: Changing stance now costs 1 stress.
      breath: Readies every card and talent, and ends conditions. Once between fights or sleeps.
      sleep: Returns Animusz, heals, sheds fatigue and stress, readies everything and closes old tests.
      peek: Look at the other face. The stance stays as it is.
      education: Education is used only at creation.
      skillFloor: A skill never counts as less than its attribute − 1.
      minion: A minion has half Life and no Animusz.
      effects: An effect can change keys such as system.attributes.strength or system.bonus.defence.
      corrections: Only the GM sees this. A number changed here costs nothing and triggers nothing.
  Party:
    members: Members
    add: Add a hero
    nobodyToAdd: You have no hero outside this party.
    noMembers: Drop heroes here to form the party.
    remove: "Remove {name} from the party"
    removeQuestion: "Does {name} leave the party? Any talent they lent goes with them."
    pool: Fortune pool
    poolHint: When the pool holds a point for each member, it is dealt out.
    award: Add a point to the pool
    correctionsHint: Only the GM sees this. Tension changed here fires no marks, but a pool that reaches a point for each member is still dealt out.
    setTension: Tension, without firing marks
    shared: Ability and talents
    oncePerSession: Once per game session
    used: Used
    abilityUsed: Ability used
    noCard: Drop a party card here. It gives tension marks, an ability and sockets.
    changeCard: Change card
    effectsHint: An effect here belongs to the party itself. To change a hero's numbers, put it on that hero.
    card: "Party card: {name}"
