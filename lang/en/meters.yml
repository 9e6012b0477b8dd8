ANIMUSZ:
  Tracker:
    title: Tracker
    progress: progress
  Quantity: { amount: The amount }
  Refusal:
    noSuchMeter: "{name} has no such meter."
