ANIMUSZ:
  Stakes:
    pass: On a pass
    fail: On a failure
    unchanged: Nothing changed.
    dice: Extra dice
    put: "Put on the selected tokens: {effects}"
    on: { self: Each, party: Party }
    rolling: rolling…
    awaits: { apply: Apply waiting, gn: GN on offer }
    applyAll: Apply all
    effects: Effects
    onTokens: "Put on the selected tokens ({count})"
    onHeroes: Put on the chosen heroes
  Source:
    stakes: Set for this test
  Report:
    effects: "{subject}"
  Gm:
    tab: { effects: Effects }
  Refusal:
    noEffects: "Name at least one effect, such as stress +2."
    tooManyEffects: "At most {max} effects can be given at once."
    effectUnknown: "“{phrase}” is not understood as an effect. Write it as on a card, such as stress +2 or shaken 1, with a semicolon between effects."
    effectAmount: "“{phrase}”: the number must be from {min} to {max}."
    effectNeedsCard: "“{phrase}” works only on a card or a talent."
    effectHasNoTarget: "“{phrase}”: there is no target here. The effect falls on the character concerned, or on the party."
    diceUnknown: '“{phrase}” is not understood as dice. Write, for instance, dice="2 misfortune", up to {max} of a kind.'
    testOptionTwice: "“{option}” is given twice. Put several effects in one, with a semicolon between them."
    testQuotes: 'The quotation marks in this test do not pair up. Write, for instance, fail="stress +2".'
    testNeedsQuotes: 'Put what follows “{option}=” in quotation marks, as in fail="stress +2".'
    grammarMissing: The part of the system that reads effects did not load. Check the connection and reload the page.
