ANIMUSZ:
  Hand:
    title: Hand
    shown: { name: Show the hand, hint: "Your cards, counters and turn, above the hotbar." }
    scale: { name: Size of the hand, hint: In per cent. }
    key: { name: Go to the hand, hint: Moves the keyboard to your first card. Esc gives it back to the map. }
    nobody:
      gm: Select a token to play it. In a fight, each NPC's cards come here on its turn.
      player: Select your token, or choose your hero in your user configuration. If you have none, ask the GM.
    noCards: No cards yet. Click the name to open the sheet and add some.
    openSheet: "Open the sheet: {name}"
    checks: Test
    checksHint: Roll an attribute or a skill
    round: "Round {round}"
    yourTurn: Your turn
    endTurn: End turn
    noTarget: No target
    pin: "Pin {name}"
    fold: Fold the hand
    unfold: Unfold the hand
    menu: Options of the hand
    larger: Larger
    smaller: Smaller
    switchOff: Switch the hand off
    switchedOff: The hand is off. “Show the hand” in the game settings brings it back.
