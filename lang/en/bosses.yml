ANIMUSZ:
  Boss:
    rank: Rank
    none: No rank
    option: "Boss {rank}: Life ×{life}, {turns} turns"
    hint: A boss has more Life, more turns in a round, and marks on its Life.
    marks: Marks on Life
    at: "% of Life"
    edit: Edit the marks
    noMarks: Nothing happens as its Life falls.
    marksHint: A mark fires once in a fight, when a blow leaves the boss with that much Life or less. Players learn of it only then.
    turn: "Turn {number} of {turns}"
  Mob:
    size: "Mob ×{count}"
    members: "{count} of {of} still in the fight. Show or hide each of them."
    joining: "{count} act together. Each but the first adds a fortune die, and can land a blow of its own."
    leave: Act alone
    rejoin: Join the mob
    carried: Damage carries over
    further: { one: "a further blow", other: "further blows ({count}×{each})" }
