ANIMUSZ:
  Retry:
    {
      title: Not confirmed,
      hint: "Trying again is safe: it keeps your dice, and nothing is spent twice.",
      waiting: "Waiting for the game to confirm your action…",
      retry: Try again,
      cancel: Leave it,
    }
  OutOfDate: "This tab missed changes while it was disconnected, so it may show old values and runs no one's actions. It will reload once you have sent what you typed and closed your dialogs, or you can reload it yourself."
  Quantity:
    dice: The number of dice
    rounds: The number of rounds
    face: A die's face
    socket: The socket
    experience: Experience
    fortune: Fortune
    tension: Tension
  Refusal:
    outOfRange: "{what} must be a whole number from {min} to {max}, not {value}."
    unknownDie: "There is no die of the kind “{kind}”."
    unknownOption: "“{value}” is not one of the possible choices."
    tooManyDice: "A pool holds at most {max} dice, not {dice}."
    badRoll: The dice sent do not belong to this test.
    poolChanged: The pool or the stance changed while the dice were rolling. Nothing was spent; roll again.
    nothingToRoll: Choose an attribute or a skill to roll.
    animuszAlreadyRolled: Animusz has already been used in this test.
    gnAlreadyRolled: The GN test has already been rolled.
    gnNotEarned: A GN test needs a failing test whose first roll was all even.
    gnWrongSize: "This GN test takes {needed} dice, not {dice}."
    testClosed: This test is closed.
    notInTest: "{name} has no part in this test."
    alreadyAnswered: "{name} has already rolled."
    notEnoughAnimusz: "{name} has too little Animusz: {has} left, {needs} needed."
    notEnoughFortune: "{name} has too little fortune: {has} left, {needs} needed."
    down: "{name} is down, and cannot use cards, talents or gear until healed."
    collapsed: "{name} has collapsed, and cannot use cards, talents or gear until fatigue or stress drops."
    recharging: { one: "{name} recharges for {count} more round.", other: "{name} recharges for {count} more rounds." }
    needsWeapon: Needs a wielded weapon.
    needsMeleeWeapon: Needs a wielded melee weapon.
    needsRangedWeapon: Needs a wielded ranged weapon.
    needsShield: Needs a shield in hand.
    needsAttribute: "Needs {attribute} of at least {least}."
    needsTarget: "Needs a target: target a token first."
    alreadyReady: It is already ready.
    talentNeedsCareer: "{name} needs a career: choose one first."
    talentOfOtherCareer: "{name} is unique to a career other than {career}."
    talentOfOtherCategory: "{name} is a {category} talent, and the career {career} has no such socket."
    talentPassive: "{name} is passive, and works by itself."
    talentIdle: "{name} is not in a socket, so it does nothing."
    talentNotForTest: That talent does not apply to this test.
    talentNeedsTest: "{name} is declared with a test, in the pool dialog."
    talentLent: "{name} is lent to the party. Take it back first."
    uniqueNeedsNoSocket: "{name} is unique, and works without a socket."
    socketDoesNotFit: "{name} needs a socket of the category {category}."
    socketsFull: Every socket that fits {name} is in use. Choose which talent it replaces.
    experienceSpent: "{name} has spent that experience. Refund the purchases first."
    cannotUndo: That cannot be undone.
    changedOn: "{name} has changed since, so this can no longer be undone."
    wouldGoDown: That would leave {name} with no Life. Heal them first.
    socketTaken: "Another talent is in the socket that {name} needs. Take it back first."
    onlyHeroesJoin: "{name} is not a hero, and only heroes join a party."
    alreadyMember: "{name} is already in this party."
    notMember: "{name} is not in the party."
    noAbility: This party has no special ability.
    abilityUsed: The party has used its ability in this game session.
    inFight: "{name} is in a fight."
    breathUsed: "{name} has already caught breath since the last fight or sleep."
    nothingToReady: Nothing is recharging, and no condition would end.
    undone: This action has been undone.
    tooLate: "It is too late for that: a sleep, the end of a fight or a new game session has passed."
    alreadyApplied: This outcome has already been applied.
    secondCopy: "{actor} already has {name}."
    itemUnnamed: A new item needs a name.
    notForParty: "{name} ({type}) does not go on a party, which takes heroes, their talents, gear and a party card."
    onlyForParty: "{name} ({type}) goes on a party, not on a character."
    addAlone: "{name} replaces the one held, so add it by itself."
    nobodyChosen: Choose at least one character.
    actorGone: That character no longer exists.
    targetGone: One of the targets no longer exists.
    partyGone: There is no such party.
    itemGone: That item no longer exists, or you may not see it.
    messageGone: That message has been deleted.
    inCompendium: Import this character from the compendium first.
    notOwner: "You do not own {name}."
    gmOnly: Only the GM can do that.
    needsGm: That needs a GM online. Nothing was spent.
    unfinished: "An earlier change to {name} has not been saved yet. Nothing was spent."
    worldUnfinished: "An earlier change to the game session or the time has not been saved yet. Nothing was spent."
    outOfDate: "This tab missed changes while it was disconnected. Reload it, and check the chat before you try again."
    testCounts: "This test still counts in play, so only the GM can delete it."
    noAnswer: The game has not confirmed this in time.
    actorNotSaved: "The change to {name} was not saved. A module may have blocked it."
    messageNotSaved: The chat message was not saved, so nothing was spent. A module may have blocked it.
    writeFailed: "It could not be saved: {cause}"
    malformed: "The request could not be understood: {cause}"
    cancelled: A module or macro cancelled the test.
