ANIMUSZ:
  Settings:
    defaultMis:
      {
        name: Default MIS,
        hint: The successes that a test of an attribute or skill needs unless another number is chosen.,
      }
    gnMode:
      name: GN test
      hint: It is rolled at once only in a public test whose MIS is shown.
      offered: Offered on the chat card
      rolled: Rolled at once
    initiative:
      name: Initiative
      hint: How the order of a fight is decided.
      rolled: Successes on Initiative dice
      fixed: The Initiative value, without a roll
    autoApply:
      name: Outcomes that apply themselves
      hint: The rest waits for the Apply button. Costs and recharge always apply at once; a test that is not public always waits for the GM.
      all: All
      user: Those on the one who rolled
      none: None
    playersSeeOdds:
      { name: Players see odds, hint: "Shows players the exact chances on cards, in the pool dialog and in chat." }
    playersMayUndo:
      { name: Players may undo, hint: "Lets players take back their own actions, which also lets them roll again." }
    attributePoints: { name: Attribute points, hint: The points that a new hero spreads over the eleven attributes. }
    characterPoints: { name: Character points, hint: "The points that a new hero spends on cards, talents and skills." }
