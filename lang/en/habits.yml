ANIMUSZ:
  Link:
    hidden: hidden
    roll: "Roll: {test}. Shift-click to set up the pool."
    ask: Ask the party for this test
    post: Post this test in chat for the players to roll
  Keys:
    name: Switch stance
    hint: Switches the selected tokens, or your character, between the conservative and the reckless stance.
    conservative: "{names}: conservative stance."
    reckless: "{names}: reckless stance."
  DiceSoNice:
    trait: Trait die
    fortune: Fortune die
    misfortune: Misfortune die
    challenge: Challenge die
    animusz: Animusz die
    gn: GN die
    rolling: The dice are rolling…
  Welcome:
    title: Welcome
    menu:
      name: The first evening
      label: Open the welcome
      hint: Adds the ready heroes and the adventures to this world, and opens the rules.
    heading: Welcome to Animusz
    lead: Here is all that a first evening needs. Add it to this world and play.
    heroes: Ready heroes
    heroesHint: They come with their cards, talents and gear, already joined in a party. Click one to look them over.
    handOut: "To hand a hero to a player, right-click the hero in the Actors tab and make that player an owner."
    here: In this world
    addHeroes: Add the heroes
    adventures: Three adventures, an evening each
    addAdventure: Add the adventure
    openAdventure: Open the adventure
    olderText: “{name}” was already in the world and stays as it is, so it may lack the links to the maps, trackers and rewards. For the new text, delete it and import the adventure again from its compendium.
    everything: Add everything
    done: Done
    again: You can open this again from the game settings.
  Migration:
    started: Updating this world to the new version of Animusz. Please keep this page open.
    done: The world is up to date.
    failed: "The world could not be updated: {cause}. Nothing is lost. Reload the page to try again."
  Refusal:
    newerFormat: "This world was saved by a newer Animusz (format {saved}; this version knows {known}). To keep it safe, nothing can be changed until you update the system."
    olderFormat: "This world has yet to be updated (from format {saved} to {known}), which happens when a GM opens it. Until then nothing can be changed."
    nobodySelected: Select a token first, or choose a character in your user configuration.
    notHeld: "{name} has no card, talent or skill with the identifier “{identifier}”."
    noScriptMacros: The GM has not allowed you script macros, which a hotbar shortcut needs.
    testNameMissing: "Name an attribute or a skill, as in /test strength mis=4 or /test stealth vs awareness."
    testNameUnknown: "There is no attribute or skill called “{name}”."
    testOptionUnknown: "“{option}” is not an option of a test. The options are mis=4, hidden, dice=, pass= and fail=."
    testMisTwice: A test has one MIS, and this one gives more.
    testSides: An opposed test has two sides, and this one names more.
    opposedHasNoMis: An opposed test has no MIS to set or hide.
    notTested: "{attribute} is never tested: it only counts when a hero is created."
