ANIMUSZ:
  Condition:
    folder: { common: Stany, wound: Rany, affliction: Przypadłości }
    against: "Karty wymierzone w tę postać: {text}"
    eachRound: "Co rundę: {text}"
    lasts: { rounds: przez kilka rund, fight: do końca walki, sleep: do snu, treated: do wyleczenia }
    sleeps: { one: do snu, few: "{count} noce", many: "{count} nocy" }
    treatedOrSleeps:
      one: "do wyleczenia albo przez {count} noc"
      few: "do wyleczenia albo przez {count} noce"
      many: "do wyleczenia albo przez {count} nocy"
    again:
      {
        longer: liczy się późniejszy koniec,
        add: czasy się sumują,
        stack: kumuluje się do 5 razy,
        ignore: nic się nie zmienia,
      }
    give: Nadaj
    treat: Lecz
    treating: "Leczenie: {name}"
    noHealer: Żadna z twoich postaci nie jest teraz w stanie leczyć.
    whoTreats: Kto leczy
    form:
      lasts: Trwa
      sleeps: Mija sam po tylu nocach (0 to nigdy)
      again: Nadany ponownie
      helps: Korzystny dla postaci
      traitsHint: Karty mogą losować i usuwać stany według cech. Rana i Przypadłość włączają stan do tych talii.
      attributes: Cechy postaci
      attributesHint: Zmiana cechy zmienia o tyle samo kości jej umiejętności.
      against: Modyfikatory kart wymierzonych w postać
      eachRound: Co rundę
      treatment: Leczenie
  Change:
    drawn: { wound: "Upadek zostawia ślad:", affliction: "Załamanie zostawia ślad:" }
  Report:
    round: "Runda {name}: {subject}"
    fallen: "{name} pada"
  Source:
    condition: "{name}"
    targetCondition: "Cel: {name}"
  Refusal:
    nothingToTreat: "{name} nie ma takiego stanu albo nie leczy go żaden test."
  Settings:
    draws:
      name: Losuj rany i przypadłości
      hint: Bohater, który pada, losuje ranę, a ten, kto przekroczy naraz granicę zmęczenia i stresu, losuje przypadłość.
  Item:
    add: { shift: Cecha }
    remove: { shift: Usuń zmianę }
