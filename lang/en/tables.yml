ANIMUSZ:
  Workshop:
    kind:
      label: What
      action: Action cards
      condition: Conditions
      talent: Talents
      gear: Gear
    count:
      action: { one: "{count} card", other: "{count} cards" }
      condition: { one: "{count} condition", other: "{count} conditions" }
      talent: { one: "{count} talent", other: "{count} talents" }
      gear: { one: "{count} item", other: "{count} items" }
    import:
      kind: What the table holds
      runItems: { one: "Import {count} item", other: "Import {count} items" }
    export:
      itemsHint: CSV opens in any spreadsheet, with a row for each item. Edit it and import it again to update them.
    print:
      itemsHint: Each is a card of 63 × 88 mm, nine to a sheet, without its secrets. Open the downloaded file in a browser and print it.
      itemsAdvice: Print on one side, at 100% scale and with no margins.
    command:
      badKind: "“{name}” is not one of: {choices}."
      mixedKinds: Action cards cannot share a table with other items. Split the file.
    problem:
      notForType: The type “{type}” has no use for this column, so the cell is left out.
      unknownCareer: There is no career “{value}”, so nobody can buy this. Create the career and import again to link them.
      ownPrerequisite: “{value}” is not shipped, so it is taken to have the identifier “{identifier}”. Write any other identifier in quotation marks.
      badPrerequisite: “{value}” is not a prerequisite, so it is left out. Write, say, “Melee 9; Strength 6; card Lunge; talent Heavy Hand; career Sellsword”.
      badRank: “{value}” is not a rank, so rank 1 is taken. Write a number from 1 to {max}.
      guessedKind: Because of this column, the table is not read as action cards. If it holds cards, add a “type” column with a card's type, or say so in the menu or with --kind.
      otherType: “{value}” is already here as another type of gear, which an import cannot change, so there will be two. Correct the “type” column, or delete the old one.
      idleUse: “{value}” cannot be used, so its test, reach and lines do nothing. Give it a “success” line, or write “yes” under “usable”.
      idleTalent: “{value}” is not active, so its effects and cost do nothing. Write “yes” under “active”.
      groupedNumber: “{value}” could be thousands or a fraction. Write a whole number with no point or comma.
      twoRows: “{value}” is in two rows. Remove one, or give each its own “id”.
      badModifier: "“{value}” is not a modifier. Write one of: {choices}, then a number up to {max}, as in “fortune 1 (Stealth)” or “boons 1 at 3”. Separate modifiers with semicolons."
      badFilter: "“{value}” is not an attribute, a skill, a card type, a stance or a known trait. Write a trait of your own as “trait: {value}”."
      ambiguousFilter: "“{value}” can mean two things. Write “{first}: {value}” or “{second}: {value}”."
      twoFilters: “{value}” names two things of one sort, and no test is both. Write a modifier for each.
      badChange: "“{value}” is not a change. Write one of: {choices}, then a number from -{max} to +{max}."
      badMeter: "“{value}” is neither a meter with a length up to {max} nor a mark of one. Write, say, “Power 6; at 6: stress +2”."
      opposedTreatment: “{value}” is an opposed test, which a treatment cannot be. Write, say, “Medicine, MIS 3”.
    words:
      itemColumn:
        helps: helps | helpful
        lasts: lasts | duration
        rounds: rounds
        sleeps: nights | sleeps
        again: again | if given twice
        eachRound: each round | every round | eachRound
        treatment: treatment
        attributes: attributes
        category: category
        active: active
        effects: effects | effect
        meters: meters | meter
        price: price
        quantity: quantity | qty
        kind: weapon kind | kind
        damage: damage
        hands: hands
        armour: armour | armor
        defence: defence | defense
        shield: shield
        modifiers: modifiers | modifier
        against: against
        bonuses: bonuses | bonus
        usable: usable
        consumed: consumed
        charges: charges
      prerequisite: { skill: skill, attribute: attribute, card: card, talent: talent, career: career }
      itemType:
        { condition: condition, talent: talent, weapon: weapon, armour: armour | armor, gear: gear | item | equipment }
      answer: { "yes": "yes | y | true | x | 1 | ✓", "no": "no | n | false | 0" }
      lasts: { rounds: rounds, fight: fight | the fight, sleep: sleep, treated: until treated | treated }
      again: { longer: longer, add: add, stack: stack | stacks, ignore: ignore }
      modifier:
        trait: trait
        fortune: fortune
        misfortune: misfortune
        challenge: challenge
        lessMisfortune: less misfortune
        boons: boons | boon
        damage: damage
      link: { "on": "on | for | to", at: at }
      filter:
        attribute: attribute
        skill: skill
        cardType: card
        trait: trait
        weaponTrait: weapon
        stance: stance
        distance: distance
        engagement: while
      distance: { beyond: beyond }
      engagement: { engaged: engaged, free: free | not engaged }
