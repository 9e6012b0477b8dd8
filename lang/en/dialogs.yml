ANIMUSZ:
  Source:
    attribute: "{attribute}"
    skill: "{check} (skill)"
    untrained: "{check}, untrained: {attribute} − 1"
    bought: Fortune points spent
    help: Help from allies
    extra: Added by hand
    card: "{name} (card)"
    defence: "Defence: {name}"
    gear: "{name} (gear)"
    guarded: "Guarded: {name}"
    exposed: "Exposed: {name}"
    inspired: Inspired
    conservative: "{name} is conservative"
    reckless: "{name} is reckless"
    shaken: Shaken
    fatigue: "Fatigue above {attribute}"
    stress: "Stress above {attribute}"
    mob: Others in the mob
    overwhelmed: Fatigue and stress at once
    talent: "{name} (talent)"
    trimmed: Over the pool's limit
  Pool:
    open: Set up the pool
    mis: Successes needed (MIS)
    hideMis: Hide the MIS from players
    opposedBy: Opposed by
    unopposed: Nobody
    target: Target
    nobody: Nobody
    opponent: Opponent
    fortune: "Spend fortune (of {has})"
    help: Allies helping
    extra:
      { trait: Extra trait dice, fortune: Extra fortune dice, misfortune: Misfortune dice, challenge: Challenge dice }
    declare: "Declare {name}"
    audience: Who sees it
    mode: { public: Everyone, gm: The GM and I, blind: Only the GM, self: Only I }
    trimmed: "The pool was trimmed to {max} dice."
    odds:
      {
        pass: Pass,
        win: Win,
        hold: Hold,
        rescued: With all Animusz and GN,
        gnOnly: With GN,
        boon: A boon or more,
        bane: A bane or more,
      }
    unknown:
      hidden: The MIS is hidden from you.
      secret: Your opponent's dice are hidden from you.
      several: Each opponent rolls against you separately.
      nobody: Choose an opponent first.
    ownPool: custom pool
    otherFace:
      conservative: "{name} is in the reckless stance. Change to conservative, and play the face shown?"
      reckless: "{name} is in the conservative stance. Change to reckless, and play the face shown?"
      "yes": Change stance and play
    confirming: "By going on you confirm: {text}"
    confirmQuestion: Is this card's requirement met?
    overrideQuestion: This card cannot be used as things stand.
    override: Use it anyway
    roll: Roll
    use: Use
  Original:
    mark: { one: "Original of {count} token", other: "Original of {count} tokens" }
    warning: This is the original in the sidebar. What happens to it also happens to its tokens, and to every new one.
    hint: Double-click a token to open its own sheet.
    whoActs: Who acts?
    itself: The original, changing every token
    goOn: Go on
  Sleep:
    question: "A night's sleep for {names}? Their earlier actions can then no longer be undone, nor rescued with Animusz or GN."
    stillWaits: Outcomes that wait in the chat can still be applied.
    "yes": Sleep
  Drop:
    careerTitle: Change of career
    careerFree: This is a correction, and costs nothing; in play a career is bought under Advance.
    career: "{name} will take up the career {career} instead."
    careerLosing: "{name} will take up the career {career}, and lose these talents. Experience paid for them is refunded."
  Gm:
    title: GM's panel
    session: "Game session {number}"
    noSession: No game session started yet
    startSession: Start a new session
    sessionQuestion: Every hero's fortune is set to 3 and each party's ability is ready again. Earlier actions can no longer be undone.
    unapplied: These outcomes are still waiting in the chat, and cannot be applied afterwards.
    lost: "The fight has ended, so these outcomes can no longer be applied: {tests}."
    unanswered: "{name} (no answer yet: {names})"
    goOn: Go on without them
    endFight: End the fight
    heroes: Heroes
    all: All
    none: None
    noHeroes: Create a hero, or import a ready one from the compendium.
    tab: { request: Ask for a test, awards: Awards, sleep: Sleep }
    check: Test
    note: Note
    blind: "Blind: only the GM sees the dice"
    request: Ask the chosen heroes
    fortune: Award fortune
    reason: For what
    experience: Award experience
    rested: already rested
    untilMorning:
      { one: "Move time on to morning (about {count} hour)", other: "Move time on to morning (about {count} hours)" }
    sleep: Let the chosen heroes sleep
