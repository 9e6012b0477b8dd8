ANIMUSZ:
  Item:
    sheet: Animusz item sheet
    name: Name
    description: Description
    identifier: Identifier
    type: Type
    set: Set
    traits: Traits
    trait: Card trait
    test: Test
    opposedBy: Opposed by
    unopposed: Nothing
    attributes: Attributes
    skills: Skills
    attribute: Attribute
    skill: Skill
    cardType: Card type
    stance: Stance
    recharge: Recharge
    mis: MIS
    difficulty: Dice always added
    dice: { fortune: Fortune, misfortune: Misfortune, challenge: Challenge }
    requirements: Requirements
    needs: { weapon: Weapon, least: At least, text: Confirmed by the player, shield: A shield, target: A target }
    weaponKind: { any: Any, melee: Melee, ranged: Ranged }
    rules: Special rules
    none: None
    any: Any
    lines: { success: Success lines, boons: Boon lines, banes: Bane lines, marks: Tension marks }
    at: { success: Margin, boons: Boons, banes: Banes, marks: Tension }
    effect: Effect
    amount: Amount
    rounds: Rounds
    duration: Rounds, or 0 for its own duration
    subject:
      meter: Meter
      tracker: Tracker
      condition: Condition
      conditionTrait: Trait of conditions
    recipient: Recipient
    "on": { self: user, target: target, party: party, allies: user and allies, enemies: enemies }
    add:
      after: Add a career
      prerequisite: Prerequisite
      effect: Effect
      success: Success line
      boons: Boon line
      banes: Bane line
      marks: Mark
      meter: Meter
      modifier: Modifier
      bonus: Bonus
      socket: Socket
      trait: Add a trait
      skills: Add a skill
      gear: Add an item
      named: "Add: {what}"
    remove:
      prerequisite: Remove the prerequisite
      effect: Remove the effect
      success: Remove the line
      boons: Remove the line
      banes: Remove the line
      marks: Remove the mark
      meter: Remove the meter
      modifier: Remove the modifier
      bonus: Remove the bonus
      socket: Remove the socket
      tag: "Remove: {name}"
    copy: { conservative: Copy to red, reckless: Copy to green, "yes": Copy }
    copyWarning:
      conservative: All that is on the red face will be replaced by the green one.
      reckless: All that is on the green face will be replaced by the red one.
    odds:
      hero: Chances for
      target: Against
      nobody: Nobody
      pass: Passes
      pool: Pool
      average: "Against an average opponent, who rolls {dice} dice."
    category: Category
    career: Career
    active: Active
    modifiers: Modifiers to tests
    modifier: Modifier
    successes: From successes
    bonuses: Derived values
    stat: Value
    whenDeclared: When declared
    sockets: Talent sockets
    socket: Socket
    nthSocket: "Talent socket {n}"
    careerSkills: Career skills
    startingGear: Starting gear
    ability: Special ability
    abilityName: Name of the ability
    governing: Governing attribute
    value: Value
    quantity: Quantity
    price: Price
    kind: Kind
    damage: Damage
    wielded: Wielded
    worn: Worn
    shield: Shield
    share: Share with players
    references:
      followed: "Updated to match “{name}”: {names}."
      left: "“{name}” has changed, but these could not be updated to match, so ask the GM or their owner: {names}."
      clash: "“{name}” now shares its identifier with another item, so these were not updated and still refer to “{identifier}”: {names}. Change it back to link them again."
      deleted: "“{name}” is deleted, but these still refer to it: {names}. Choose another in them, or give a new one the identifier “{identifier}”."
      failed: "Updating what refers to “{name}” stopped: {cause}"
      macro: "the macro “{name}”"
      more: "{count} more"
    hint:
      identifier: Cards, careers and imports refer to this, so the name is free to change. When you change it, what refers to it in this world follows.
      twin: “{name}” has this identifier too, so lists offer only one of the two.
      shipped: With this identifier it takes the place of “{name}” from the compendium.
      hidden: Players cannot choose this yet, or something that comes with it.
      modifiers: A modifier counts in the tests that match everything chosen for it.
      skill: A skill never counts as less than its attribute − 1.
      armour: Armour stops weapon damage. Each point of defence gives an attacker a misfortune die.
