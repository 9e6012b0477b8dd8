ANIMUSZ:
  Forecast:
    title: Fight forecast
    foes: Opponents
    scene: Take from the scene
    emptyScene: No hostile token stands on this scene.
    add: Add an opponent…
    world: In the world
    shipped: In the compendium
    remove: "Remove: {name}"
    run: Play it out
    cancel: Cancel
    progress: Fights played
    hint: Everyone starts as they stand at the click. Nothing in the world changes.
    needsHeroes: Tick at least one hero.
    needsFoes: Add at least one opponent.
    tooMany: "A forecast takes at most {heroes} heroes and {foes} opponents."
    won: chance that the heroes win
    margin: { one: "± {count} point, from {fights} fights", other: "± {count} points, from {fights} fights" }
    length: Likely length
    rounds: { one: "{from} to {count} round", other: "{from} to {count} rounds" }
    column: "Ends in round {round}: won {won}, lost {lost}"
    wins: won
    losses: lost
    falls: Likely to fall
    limits: "Not modelled:"
    notModelled: >-
      the map (everyone starts near), surprise, flight, talk, allied NPCs, trackers, the party's ability, fresh wounds, and
      whatever a card says only in words. Both sides take what looks best for one turn, so players with a plan do better.
      A fight still open after 20 rounds counts as lost.
    threat: "Threat {threat}"
    unrated: Threat ?
    threatHint: How many starting heroes one of these is an even match for.
    rate: Click to rate it as it is now.
