TYPES:
  Item:
    circumstance: Circumstance
ANIMUSZ:
  Circumstance:
    title: Circumstances
    on: "Circumstances: {scene}"
    inactive: not the active scene, so only for tokens here
    new: New circumstance
    hint: Switch it on in the GM's panel. It then joins every matching test on that scene, the NPCs' too.
  Source:
    circumstance: "{name}"
  Report:
    circumstanceOn: "In force: {subject}"
    circumstanceOff: "No longer in force: {subject}"
  Refusal:
    sceneGone: That scene no longer exists.
    notCarried: "{name} is a circumstance, which nobody carries. The GM switches it on for a scene in the GM's panel."
