ANIMUSZ:
  Browser:
    title: Find things
    opponents: Find an opponent
    key: Opens the browser of cards, talents, gear and opponents.
    opponent: Opponent
    minion: minion
    boss: "boss {rank}"
    filter: { type: Type, trait: Trait, career: Career, rank: Rank, price: Price, threat: Threat }
    any: Any
    upTo: "Up to {price}"
    affordable: Affordable
    threat: { slight: Threat up to 0.5, even: "Over 0.5, up to 1", strong: "Over 1, up to 2", deadly: Threat over 2 }
    place: Place
    placeNamed: "Place on the map: {name}"
    noScene: Open a scene first, so that there is a map to place it on.
    clear: Clear
    more: Show more
    found: "Found: {count}"
    own: this world
