ANIMUSZ:
  Workshop:
    title: Workshop
    tab: { import: Import, export: Export, print: Print }
    more: "… and {count} more"
    source:
      label: From
      world: Everything in the world
      folders: Folders
      packs: Compendia
      hands: Characters
      empty: There is nothing of the kind here.
    import:
      invite: Drop an XLSX, CSV, TSV or JSON file here, or paste cells copied from a spreadsheet, with their header row.
      choose: Choose a file
      paste: Paste cells here
      pasted: Pasted cells
      template: Download a template
      clear: Start again
      into: Import into
      world: The world
      locked: "{name} (locked)"
      reading: Reading
      writing: Saving
      run: { one: "Import {count} item", other: "Import {count} items" }
      fixFirst: Fix the errors first
      nothing: Nothing to import
      status: { new: New, changed: Changed, unchanged: Unchanged }
      faults: Errors
      notes: To check
      blocked: Nothing can be imported until the errors are fixed.
      place: Where
      column: Column
      cause: Cause
      blank: empty
      becomes: becomes
      done: "Imported. New: {created}. Updated: {updated}."
      vetoed: "Foundry or a module refused to save some items. New: {created}. Updated: {updated}. Not saved: {left}. The preview shows what is left."
      hidden:
        one: Players cannot see {count} item of this file yet.
        other: Players cannot see {count} items of this file yet.
      outdated:
        one: "{count} copy that someone holds differs from its original."
        other: "{count} copies that actors hold differ from their originals."
      encoding: Encoding
      readAs: The file was read as {encoding}. If its letters look wrong, choose another encoding above.
      unknownColumns: Unknown columns
      holds: What the column “{title}” holds
      leaveOut: Leave out
      failed: "Saving stopped: {cause} The preview shows what is left to import."
      unreadable: "“{name}” could not be read: {cause}"
      stale: The items there have changed since the preview, so nothing was saved. Look at the new preview.
    export:
      csv: Download CSV
      json: Download JSON
      csvHint: CSV opens in any spreadsheet, with a row for each item or face of a card. Edit it and import it again to update them.
      jsonHint: JSON holds the same items for scripts and for other worlds.
      clash:
        one: "Different items share an identifier: {names}. The file holds them all, but cannot be imported until each has its own."
        other: "Different items share an identifier in {count} cases, such as {names}. The file holds them all, but cannot be imported until each has its own."
    template:
      file: template
      attack: Bold Lunge
      attackRules: Shout a warning before you move.
      taunt: Cutting Remark
      tauntText: The target steps back
      rest: A Moment's Rest
      chilled: Chilled
      sprain: Sprained Ankle
      quiet: Soft Step
      stubborn: Too Stubborn to Fall
      flail: Threshing Flail
      coat: Quilted Coat
      tonic: Bitter Tonic
    push:
      open: Update holders
      title: Update holders’ copies
      hint: The ticked copies are replaced. Recharge, skill values, quantities and what is equipped stay as they are.
      none: Nobody holds a copy that differs.
      token: "Token in {scene}"
      followers: "Also its tokens: {names}"
      differs: "Differs in: {columns}"
      heldAs: "{card}, held as “{name}”"
      run: { one: "Update {count} copy", other: "Update {count} copies" }
      done: { one: "{count} copy was updated.", other: "{count} copies were updated." }
      vetoed:
        one: Foundry or a module refused to update {count} copy. The list shows who is left.
        other: Foundry or a module refused to update {count} copies. The list shows who is left.
      picture: Picture
      settings: Other settings
      failed: "Updating stopped: {cause} The list shows who is left."
    print:
      open: Print
      title: "Print: {name}"
      paper: Paper
      a4: A4
      letter: US Letter
      withCards: Action cards
      withSheet: Character sheet
      run: Download for printing
      hint: Cards are 63 × 88 mm, nine to a sheet, green in front and red behind. Open the downloaded file in a browser and print it.
      advice: Print on both sides, flipping on the long edge, at 100% scale and with no margins.
      sheets: { one: "{count} sheet of paper", other: "{count} sheets of paper" }
      failed: "The file could not be made: {cause}"
      noFile: "{name} could not be loaded."
      noPictures: "These pictures could not be loaded and were left out: {paths}"
      credit: "Icons by {authors}, from game-icons.net, CC BY 3.0."
      attributes: Attributes
      skills: Skills
      untrained: Any other skill is its attribute − 1.
      talents: Talents
      idle: not in use
      gear: Gear
      money: Money
      notes: Notes
    place:
      file: File
      rows: { single: "Row {first}", pair: "Rows {first} and {second}", list: "Rows {list}", total: "{total} rows" }
      cards:
        { single: "Item {first}", pair: "Items {first} and {second}", list: "Items {list}", total: "{total} items" }
    quoted: “{value}”
    likewise: The same goes for {values}.
    likewiseAndMore: The same goes for {values} and {more} more.
    command:
      usage: "Usage: npm run -s cards -- [--lang en|pl] [--kind KIND] [--csv] [--encoding NAME] [--column HEADER=COLUMN]… FILE"
      badEncoding: "“{name}” is not one of these encodings: {choices}."
      badColumn: "“{pair}” names no known column. Write, say, --column Desc=description."
      readAs: "Note: The file was read as {encoding}. If its letters are wrong, name another with --encoding."
      unreadable: "{file} could not be read: {cause}"
      fault: "Error: {place}: {cause}"
      note: "Note: {place}: {cause}"
    problem:
      keptAsText: “{value}” is not a known phrase, so it is kept as text and does nothing by itself. Separate effects with semicolons, and put plain text in “curly quotation marks”.
      amountKeptAsText: “{value}” needs a number from {min} to {max}, so it is kept as text and does nothing by itself.
      requirementAsText: “{value}” cannot be checked by the system, so the player will confirm it. Put it in “curly quotation marks” if that is what you want.
      newSkill: There is no skill “{value}”, so everyone rolls it untrained. Create the skill and import again to link them.
      unknownColumn: This column is not known, and is left out.
      unknownField: This field is not known, and is left out.
      totalRow: “{value}” looks like a row of totals, and is left out. If it is not, give it a type.
      nameOnly: “{value}” has nothing but a name, and will do nothing.
      noTest: “{value}” has a face with no test. It always passes, so its dice and its lines for a margin, boons or banes do nothing.
      idleWard: “{value}” deflects or absorbs, but is no reaction, so those effects do nothing.
      replacesShipped: “{value}” has the identifier of “{shipped}” from the compendium, and will take its place in lists. To keep both, give it another in the “id” column.
      pastedAsText: “{value}” was pasted in quotation marks, so it is plain text and does nothing by itself. Take them off if it should act.
      nearNames: “{value}” and “{other}” differ only in diacritics, and become two items. If they are one, spell them alike.
      otherSheets: "The sheet “{sheet}” is read, and these are left out: {value}. To import one of them, paste its cells."
      secretGone: “{value}” had a secret in its description, and now all of it is public. Start each secret paragraph with [secret].
      tooLarge: It is larger than {max} MB. Split it into smaller files.
      tooManyRows: It has more than {max} rows. Split it into smaller files.
      tooLargeUnpacked: The workbook unpacks to more than {max} MB. Copy the table into a new one.
      tooManyColumns: It has more than {max} columns.
      unworkedFormula: Cell {value} of the sheet “{sheet}” holds a formula whose result was never saved. Open the workbook in a spreadsheet program, and save it again.
      farCell: Cell {value} holds something far outside any table. Clear it, or copy the table into a new workbook.
      otherDocument: This is neither text nor an .xlsx workbook. If it is an .xls or .ods file, or has a password, save it as .xlsx without one or as CSV, or copy the cells and paste them into the workshop.
      damagedWorkbook: The workbook is damaged ({cause}). Open it in a spreadsheet and save it again.
      damagedText: It is not valid text in {encoding}. Choose another encoding, or save it again as CSV in UTF-8.
      empty: There is nothing in it to import.
      noHeader: No header row was found. A table needs one, with at least the column “name”.
      noNameColumn: The “name” column is missing.
      twoColumns: An earlier column means the same. Remove one of them.
      badLineColumn: The number in a line's header must be from {min} to {max}.
      badQuotes: A quotation mark that opens a cell is not closed at its end. Inside a quoted cell, write each one twice.
      extraCells: “{value}” lies beyond the last column. Put a cell that holds the delimiter in quotation marks.
      longText: The text is longer than {max} characters.
      longList: The list has more than {max} entries.
      noName: The name is missing.
      badNumber: “{value}” is not a whole number from {min} to {max}.
      badChoice: "“{value}” is not one of: {choices}."
      badDice: “{value}” is not a number of dice. Write, say, “1 misfortune, 2 challenge” or “1 fortune”, up to {max} of a kind.
      badPicture: “{value}” is not the path of a picture, such as a .webp, .png, .jpg or .svg file.
      unknownCheck: “{value}” is neither an attribute that can be tested nor a known skill. Correct it, or add the skill's attribute, as in “{value} (Dexterity)”.
      ambiguousSkill: "Several skills are called “{value}”. Write the identifier of one: {first} or {second}."
      badTest: “{value}” is not a test. Write one attribute or skill, or “A vs B”.
      twoGreen: “{value}” has two green faces. A row with no stance fills both faces.
      twoRed: “{value}” has two red faces. A row with no stance fills both faces.
      disagree: The rows of “{value}” differ here, but both faces share this. Make them the same, or leave one empty.
      badJson: "This is not valid JSON: {cause}"
      badValue: "{value} is of the wrong kind. Expected: {example}"
      twoCards: Item {other} has the identifier “{value}” too.
    # The words of the card table. All are read, in any case and with or without diacritics; the first is written.
    words:
      column:
        id: id | identifier
        name: name | card | card name
        type: type | card type
        traits: traits | trait | keywords
        set: set
        rank: rank
        career: career
        prerequisites: prerequisites | prerequisite
        picture: picture | image | img
        description: description
        stance: stance | face
        recharge: recharge
        test: test
        mis: mis
        difficulty: difficulty
        requirements: requirements | requires
        rules: rules | special rules
      line: { success: success | successes, boons: boon | boons, banes: bane | banes }
      type:
        {
          melee: melee,
          ranged: ranged,
          support: support,
          social: social,
          special: special,
          spell: spell,
          blessing: blessing,
          reaction: reaction,
        }
      stance: { conservative: green | conservative, reckless: red | reckless, both: both }
      die: { fortune: fortune, misfortune: misfortune, challenge: challenge }
      recipient:
        { self: self | you | user, target: target | targets, party: party, allies: allies, enemies: enemies | foes }
      needs:
        any: weapon | a weapon | any weapon
        melee: melee weapon | a melee weapon
        ranged: ranged weapon | a ranged weapon
        shield: shield | a shield
        target: target | a target
      filler:
        dice: die | dice | x | ×
        rounds: round | rounds
        spaces: space | spaces | square | squares
        versus: vs | versus | against
        and: and
        nothing: nothing
        secret: secret
        total: total | sum | grand total
        none: none | no test | n/a
