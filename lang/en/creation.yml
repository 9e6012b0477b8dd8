ANIMUSZ:
  Choice:
    choose: Choose
    chosen: Chosen
    all: All
    noCareer: No career
    sockets: { one: "{count} socket", other: "{count} sockets" }
    list: { skills: Skills, talents: Talents, cards: Action cards, gear: Gear }
    group:
      {
        physical: Physical,
        mental: Mental,
        schooling: Schooling,
        careerSkills: Career skills,
        otherSkills: Other skills,
      }
  Creation:
    open: Create the hero
    title: Create a hero
    name: Name
    step: { career: Career, attributes: Attributes, talents: Talents, cards: Cards, skills: Skills, review: Summary }
    lead:
      career: Who is your hero? A career sets your talent sockets, makes its skills cheaper later, and brings gear and one talent of its own.
      attributes: "Each point is a die. Give every attribute {min} to {max}; only one can be {max}. A star marks what your career's skills rely on."
      talents: A talent costs 1 character point. Own as many as you like; only those in your sockets work.
      cards: A card costs 1 character point. Green is the careful way to play it, red the daring one.
      skills: The first number is what you roll untrained; each step above it costs a skill point. Past what Education gives, 2 skill points cost 1 character point.
      review: This is your hero. Go back to change anything.
    serves:
      strength: Adds to Life
      agility: Adds to Life and Initiative
      toughness: Adds to Life, bears fatigue
      dexterity: Aim and nimble fingers
      perception: Adds to Initiative
      intelligence: Reasoning and know-how
      intuition: Gives Animusz, lowers GN
      charisma: Sway over others
      willpower: Bears stress
      memory: Lore and recall
      education: 2 skill points for each point
    budget: { attributePoints: Attribute points, skillPoints: Skill points, characterPoints: Character points }
    unspent:
      characterPoints:
        one: "{count} character point is unspent, and will be lost."
        other: "{count} character points are unspent, and will be lost."
      skillPoints:
        one: "{count} skill point is unspent, and will be lost."
        other: "{count} skill points are unspent, and will be lost."
    standard: "Yours for free: {cards}."
    noCareers: There are no careers to choose from. Ask the GM to let you see one.
    noTalents: Choose a career to see the talents that fit it.
    none: None
    idle: no free socket
    drop: "Remove {name}"
    kept: Your choices are kept in this browser. The hero changes only when you finish.
    notKept: This browser cannot store your choices, so a reload will lose them.
    random: Random hero
    reset: Start over
    restore: Bring back my choices
    back: Back
    next: Next
    finish: Create the hero
    replace:
      title: Replace the hero
      warning: This hero is not blank. You will be asked before anything is replaced.
      question: "Replace the attributes and belongings of {name} with the new hero's? This cannot be undone."
      items: "These go: {items}."
      refund: "You get back {count} XP."
      kept: Money, the biography and notes stay.
      "yes": Replace
  Advancement:
    open: Advance
    correction: Correction by hand
    title: Advancement
    tab: { skills: Skills, attributes: Attributes, cards: Cards, talents: Talents, career: Career, ledger: Ledger }
    lead:
      skills: A step costs the skill's new value, or 2 less in a career skill. Above 10 the value counts double, and 12 is the most.
      attributes: A step costs twice the attribute's new value. Attributes go up to 10.
      cards: The cards that you do not hold yet.
      talents: The talents that fit your career. A new one takes a free socket at once.
      career: A new career keeps your skills, cards and gear. Talents that do not fit it go, and what you paid for them comes back.
      ledger: Every award and purchase, the latest first. A refund returns the whole price.
    empty:
      cards: You hold every card there is.
      talents: No more talents fit your career.
      career: There is no other career to choose.
      ledger: No experience has been awarded or spent yet.
    kind:
      { award: Award, card: Card, talent: Talent, skill: Skill, attribute: Attribute, career: Career, reward: Finished }
    unspent: XP to spend
    spent: XP spent
    untrained: untrained
    price: "Buy for {count} XP"
    refund: Refund
    refunded: refunded
    award: Award
    note: What for
    change:
      title: Change career
      question: "{name} takes up the career {career} for {count} XP. This cannot be refunded."
      lost: "These talents go: {talents}."
      "yes": Change career
  Refusal:
    onlyHeroes: "{name} is not a player's hero, and only those are made and advanced with points."
    careerMissing: Choose a career.
    nameMissing: Give the hero a name.
    firstAttribute: "{attribute} must start between {min} and {max}."
    twoAtTop: "Only one attribute can start at {max}."
    attributePointsLeft: { one: "Place {count} more attribute point.", other: "Place {count} more attribute points." }
    attributePointsOver:
      {
        one: "You have spent {count} attribute point too many.",
        other: "You have spent {count} attribute points too many.",
      }
    characterPointsOver:
      one: "You have spent {count} character point too many. Give up a card, a talent or some skill points."
      other: "You have spent {count} character points too many. Give up cards, talents or skill points."
    heroNotBlank: "{name} has something that you did not agree to replace. Nothing was changed; try again."
    notListed: "{name} is not a card, talent, skill or career on offer in a compendium or the world."
    atLimit: "{name} cannot go above {max}."
    attributeAtLimit: "{attribute} cannot go above {max}."
    notEnoughExperience: "This costs {needs} XP, and you have {has}."
    priceChanged: "The price is now {price} XP. Nothing was spent."
    nothingToRefund: There is nothing to refund here.
    careerIsFinal: A change of career is not refunded.
    laterStepFirst: "First refund the step to {value}."
    skillStepFirst: "First refund {name} {value}, which started from this value."
    changedSince: "The value has been edited since, and is no longer {value}."
