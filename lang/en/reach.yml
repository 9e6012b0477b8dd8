ANIMUSZ:
  Reach:
    band: { engaged: engaged, near: near, far: far, beyond: beyond far }
    targets: { one: "{count} target", other: "up to {count} targets" }
    whom: { everyone: everyone, enemies: enemies, allies: allies }
    where:
      engaged: { target: engaged with the target, self: engaged with you }
      near: { target: near the target, self: near you }
    named: "{name} ({distance})"
    caught: "The area catches: {names}."
    rollAimless: Roll with no target
    useAimless: Use with no target
    giveTarget: Choose a target
    filter:
      distance: "target {distance}"
      engaged: while engaged
      free: while not engaged
    editor:
      title: Reach and targets
      reach: Reach
      unlimited: Unlimited
      targets: Most targets (0 for any)
      area: Area
      around: Measured from
      centre: { target: The target, self: The user }
      whom: Catches
      distance: Target's distance
      engagement: Engagement
  Source:
    longShot: Long shot
    engaged: Shooting while engaged
  Refusal:
    alreadyAimed: This action has its targets already, or does nothing to one.
    nobodyInReach: Nobody is in reach.
    outOfReach: "{name} is out of reach: the target is {distance}, and must be {reach}."
    outsideArea: "{name} is outside the card's area."
    tooManyTargets:
      one: "Too many targets: this card takes one, and {chosen} are chosen."
      other: "Too many targets: this card takes up to {count}, and {chosen} are chosen."
  Settings:
    measure:
      name: Measure distances
      hint: Checks a card's reach between tokens and picks those in its area. Where there are no tokens, nothing is measured anyway.
    engagedSpaces:
      name: Engaged, in grid spaces
      hint: Neighbouring tokens are 1 space apart, whether a scene's space is 5 feet or 2 metres.
    nearSpaces: { name: "Near, in grid spaces", hint: The farthest that still counts as near. }
    farSpaces: { name: "Far, in grid spaces", hint: Only a card with no reach goes farther than this. }
  Workshop:
    problem:
      reachUnread: "“{value}” is not a reach, so the card reaches any distance. Use one of: {choices}."
      targetsUnread: “{value}” is not a number of targets from 1 to {max}, so the card takes any number.
      areaUnread: "“{value}” is not an area, so the card has none. Say who ({whom}) and where ({where})."
    words:
      column: { reach: reach | range, targets: targets | number of targets, area: area }
      aim: { any: any | unlimited, upTo: up to | at most | max, targets: target | targets }
      band: { engaged: engaged | melee | touch, near: near | close, far: far }
