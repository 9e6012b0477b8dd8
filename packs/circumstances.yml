darkness:
  name: { en: Darkness, pl: Ciemność }
  icon: night-sky
  modifiers: misfortune 1 on perception; misfortune 1 on card=melee; misfortune 1 on card=ranged; fortune 1 on skill=stealth
  text:
    en: A moonless night, or a cellar with the candle out. You guess more than you see, and so does whoever is looking for you.
    pl: Bezksiężycowa noc albo piwnica, w której zgasła świeca. Więcej zgadujesz, niż widzisz – tak samo jak ci, którzy cię szukają.

rain:
  name: { en: Rain, pl: Deszcz }
  icon: raining
  modifiers: misfortune 1 on card=ranged; misfortune 1 on skill=tracking
  text:
    en: Bowstrings go slack, water runs into your eyes, and the tracks are washing away.
    pl: Cięciwy wiotczeją, woda zalewa oczy, a tropy rozmywają się z każdą chwilą.

fog:
  name: { en: Fog, pl: Mgła }
  icon: fog
  modifiers: misfortune 1 on skill=awareness; challenge 1 on card=ranged distance=far; fortune 1 on skill=stealth
  text:
    en: The world ends a dozen paces away. Beyond that there are only shapes and voices.
    pl: Świat kończy się o kilkanaście kroków stąd. Dalej są już tylko cienie i głosy.

gale:
  name: { en: Gale, pl: Wichura }
  icon: whirlwind
  modifiers: challenge 1 on card=ranged; misfortune 1 on skill=command
  text:
    en: The wind throws arrows off their course, and tears the words from your mouth.
    pl: Wiatr znosi strzały i wyrywa słowa z ust.

frost:
  name: { en: Hard Frost, pl: Trzaskający mróz }
  icon: snowflake-1
  modifiers: misfortune 1 on dexterity; misfortune 1 on skill=endurance; fortune 1 on skill=tracking
  text:
    en: Fingers stiffen and every breath stings. At least the snow keeps each footprint.
    pl: Palce grabieją, a każdy oddech kłuje w płucach. Za to śnieg pamięta każdy ślad.

mire:
  name: { en: Mire, pl: Grzęzawisko }
  icon: swamp
  modifiers: misfortune 1 on agility; misfortune 1 on card=melee reckless
  text:
    en: Mud to the knees. It is no ground for leaps, and a wild swing may cost you a boot.
    pl: Błoto po kolana. Nie ma mowy o skokach, a kto zamachnie się zbyt śmiało, może zostać bez buta.

uproar:
  name: { en: Uproar, pl: Zgiełk }
  icon: ringing-bell
  modifiers: misfortune 1 on card=social; misfortune 1 on skill=awareness; fortune 1 on skill=sleight-of-hand
  text:
    en: A fair, a tavern brawl or the alarm bell. Nobody hears an argument out, and nobody watches their purse.
    pl: Jarmark, karczemna burda albo dzwon na trwogę. Nikt nikogo nie słucha i nikt nie pilnuje sakiewki.

shelter:
  name: { en: Warm Shelter, pl: Ciepły kąt }
  icon: campfire
  modifiers: fortune 1 on skill=medicine; fortune 1 on skill=craft; fortune 1 on skill=composure
  text:
    en: A roof, a fire and time to spare. Hands are steadier here, and so are nerves.
    pl: Dach nad głową, ogień i chwila spokoju. Tu i ręka pewniejsza, i myśli jaśniejsze.
