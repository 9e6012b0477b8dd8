ANIMUSZ:
  Chat:
    pass: Success
    fail: Failure
    used: Done
    impossible: The impossible, done
    feat:
      {
        one: "{count} GN die, even: a chance of {chance}",
        other: "{count} GN dice, every one even: a chance of {chance}",
      }
    against: "{successes} against MIS {mis}"
    waiting: Waiting for
    unanswered: Nobody answered
    noAnswerFrom: "No answer:"
    wins: "{name} wins"
    lead: "by {lead}"
    beaten: "against {beaten} of {targets}"
    tie: A tie
    tieHint: nothing changes
    secret: The result is hidden.
    misHidden: MIS hidden
    gmKnows: the GM knows the verdict
    undone: Undone
    kind: { talent: Talent, ability: Party ability }
    bareHands: Bare hands
    targets: Targets
    noDice: No dice
    pool: Pool
    blow: { heading: Damage, line: line, talents: talents, armour: armour, least: least possible }
    unsaved: Not saved yet
    unsavedWhy: a module may be blocking the change
    unmoved: Not moved
    toApply: Waiting to be applied
    late: More dice can still change the verdict, but no longer the effects.
    notApplied: Never applied
    skipped: "Skipped: no such target, party or tracker"
    unreversed: Could not be taken back in full
    answer: "{name}: roll {check}"
    gn: { one: "GN test: {count} die", other: "GN test: {count} dice" }
    upTo: "up to {chance} {goal}"
    tooFew: "too little {goal}"
    goal: { pass: to pass, win: to win, hold: to hold, line: for a better line, more: to add a success }
    noInitiative: Nobody has rolled yet.
    applyWaiting: "Apply all that waits ({count})"
    apply: Apply
    undo: Undo
    close: Stop waiting
    showMis: Show MIS
    menu: { answer: Roll in answer, animusz: Add an Animusz die, gn: Try the GN test }
    request: { title: "Roll {check}", waiting: waiting…, rolled: has rolled, blind: blind roll }
  Change:
    pool: Fortune pool
    readied: cards ready
    recharge: "recharge {count}"
    ended: "{condition} ends"
    pushed: pushed back
    abilityUsed: ability used
    abilityReady: ability ready
    mark: "Tension reaches {at}. {effects}"
    meterMark: "{meter} reaches {at}. {effects}"
    gained: "gets {item}"
    lost: "gives up {item}"
    instead: "{effects} instead"
    noEffect: no effect
    besides: "Something else happens:"
    dealt: The fortune pool is dealt out
  Report:
    sleep: "A night's sleep: {name}"
    breath: "{name} catches breath"
    fightEnd: The fight is over
    session: "Game session {subject} begins"
    fortune: Fortune
    experience: Experience
    tension: "{name}: tension changes"
    meter: A meter moves
    joined: "{name} joins the party {subject}"
    left: "{name} leaves the party {subject}"
    lent: "{name} lends the party {subject}"
    returned: "{name} takes back {subject}"
    stance: "{name} changes stance"
    condition: Conditions
    correction: Recharge corrected
    recharge: "{name} hastens {subject}"
    handover: "{name}: {subject}"
    affliction: "{name} is past the limits of both fatigue and stress. Give a lasting affliction."
    career: "{name} takes up a new career: {subject}"
    partyCard: "{name} has a new party card: {subject}"
    finished: "{name} finishes a career: {subject}"
    purchase: "{name} advances: {subject}"
    refund: "{name} gives up an advance: {subject}"
    created: "{name} is ready for adventure"
