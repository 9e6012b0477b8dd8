ANIMUSZ:
  Tracker:
    title: Licznik
    progress: postęp
  Quantity: { amount: Wartość }
  Refusal:
    noSuchMeter: "{name} nie ma takiego zasobu."
