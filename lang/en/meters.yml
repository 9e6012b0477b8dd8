ANIMUSZ:
  Tracker:
    title: Tracker
    progress: progress
    key: Go to the trackers
    marks: Marks
    perRound: Each round
    display: Display
    displays: { hidden: Hidden from players, shown: Shown to players, away: Put away }
    show: "Show to players: {name}"
    target: Marks fall on
    everyone: All heroes
    gone: Somebody deleted
    hint: A card or a request moves it with the effect “Tracker”. One that is put away counts no rounds.
  Meter:
    name: Name
    length: Length
    at: At
    given: Meters
    marksOf: "Marks: {name}"
    hint: The holder gets this meter. Cards fill and spend it by name, with the effect or the cost “Meter”.
    outOfReach: "A mark past {max} can never be reached."
    summary: "{name} from 0 to {max}"
    mark: "At {at}: {effects}"
  Quantity: { amount: The amount }
  Refusal:
    noSuchMeter: "{name} has no such meter."
