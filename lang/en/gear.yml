ANIMUSZ:
  Card:
    cost: "Cost:"
    talent: { costly: "Active (recharge {recharge}; cost: {cost}). {text}" }
  Chat:
    kind: { gear: Gear }
  Gear:
    twoHanded: two-handed
    against: "against you: {modifier}"
    againstBearer: Modifiers to cards aimed at the bearer
    charges: "charges {left}/{all}"
    chargesChange: "{item}: charges {signed}"
    inUse: In use
    noHand: "Does not count: {weapon} takes both hands."
    stowed: "Put away to free a hand for {item}: {names}."
    useWithDialog: Use with options
  # `name` is for menus, `phrase` for cards, and `words` for spreadsheets: all are read, and the first is written.
  Requirement:
    lifeAtMost:
      {
        name: "Life at most, %",
        phrase: "Life at most {amount}%",
        words: "Life at most {amount}% | Life up to {amount}% | Life <= {amount}% | Life ≤ {amount}%",
      }
    lifeAtLeast:
      {
        name: "Life at least, %",
        phrase: "Life at least {amount}%",
        words: "Life at least {amount}% | Life >= {amount}% | Life ≥ {amount}%",
      }
    wounded: { name: Less than full Life, phrase: less than full Life, words: wounded | less than full Life }
    condition: { name: Has a condition, phrase: "{subject}", words: "is {subject} | {subject}" }
    noCondition: { name: Lacks a condition, phrase: "not {subject}", words: "not {subject} | is not {subject}" }
    item: { name: Carries an item, phrase: "{subject}", words: "carries {subject} | carrying {subject} | {subject}" }
    conditionTrait:
      name: Condition with a trait
      phrase: "a condition with the trait {subject}"
      words: "condition with the trait {subject} | a condition with the trait {subject} | condition trait {subject}"
    gearTrait:
      {
        name: Gear with a trait,
        phrase: "gear with the trait {subject}",
        words: "gear with the trait {subject} | gear trait {subject}",
      }
    weaponTrait:
      {
        name: Weapon with a trait,
        phrase: "a weapon with the trait {subject}",
        words: "weapon with the trait {subject} | a weapon with the trait {subject} | weapon trait {subject}",
      }
  Item:
    subject: { item: Item, trait: Trait }
    add: { cost: Cost, requirement: Requirement }
    remove: { cost: Remove the cost, requirement: Remove the requirement }
    costs: Costs
    percent: Per cent
    weaponTrait: Weapon trait
    hands: Hands
    charges: Charges in each
    spent: Charges used
    usable: Can be used
    consumed: A use spends a charge, or a piece
    use: When used
    hint:
      hands: A weapon that takes two hands leaves none for a shield.
      gearModifiers: These count while it is wielded or worn, in the tests that match everything chosen for them.
  Refusal:
    cannotPay: "{who} cannot pay the cost. {cost}: {needs} needed, {has} left."
    costsLastLife: "{who} cannot pay {needs} Life and stay standing."
    unmet: "Needs: {requirement}."
    unmetByTarget: "{who} does not meet the requirement: {requirement}."
    notUsable: "{item} has no use set up."
    noneLeft: "{item}: there is none left."
    notEquipped: "{item} must be wielded or worn first."
  Workshop:
    problem:
      costUnread: "“{value}” is not a cost, so the card is imported without it. Name one of {choices}, a meter or an item of this world, and a count up to {max}."
    words:
      column: { cost: cost | costs }
      cost: { damage: Life }
