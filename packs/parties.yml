# A mark's effects fall on every member. `tension -10` empties the meter.
mercenaries:
  name: { en: Mercenaries, pl: Najemnicy }
  icon: two-coins
  sockets: [tactics, reputation]
  text:
    en: One purse and one contract bind you. Tension rises when pay is late or shared unfairly; fortune comes from keeping your word to an employer who hardly deserves it.
    pl: Łączy was wspólna kiesa i jedna umowa. Niepokój rośnie, gdy żołd się spóźnia albo ktoś krzywo dzieli łup. Szczęście sprzyja wam, kiedy dotrzymujecie słowa, choć chlebodawca na to nie zasłużył.
  marks:
    5:
      text: { en: Grumbling over shares, pl: Szemranie przy podziale łupu }
      effects: party stress +1
    9:
      text: { en: It comes to blows, pl: Idą w ruch pięści }
      effects: party fatigue +2; party stress +1; tension -10
  ability:
    name: { en: We Have Marched Further, pl: Nie takie marsze bywały }
    effects: party fatigue -3

outlaws:
  name: { en: Outlaws, pl: Wyjęci spod prawa }
  icon: wanted-reward
  sockets: [tactics, focus]
  text:
    en: The same gallows waits for all of you. Tension rises when someone is recognised or keeps a secret; fortune comes from going back for one of your own.
    pl: Na wszystkich czeka ta sama szubienica. Niepokój rośnie, gdy ktoś was rozpozna albo któreś coś zataja. Szczęście sprzyja tym, którzy wracają po swoich.
  marks:
    4:
      text: { en: Nobody sleeps soundly, pl: Nikt nie śpi spokojnie }
      effects: party fatigue +1
    8:
      text: { en: "Which of us talked?", pl: "Kto sypnął?" }
      effects: party stress +2; party exposed 2; tension -10
  ability:
    name: { en: "Scatter!", pl: "W rozsypkę!" }
    effects: party guarded 2

pilgrims:
  name: { en: Pilgrims, pl: Pątnicy }
  icon: walking-boot
  sockets: [focus, reputation]
  text:
    en: Each of you has made a vow, and the road is the same. Tension rises with every detour and broken fast; fortune comes from mercy that costs you something.
    pl: Każde z was coś ślubowało, a droga jest jedna. Niepokój rośnie z każdym zboczeniem ze szlaku i złamanym postem. Szczęście przynosi miłosierdzie, które coś was kosztuje.
  marks:
    6:
      text: { en: Doubt creeps in, pl: Wkrada się zwątpienie }
      effects: party shaken 2
    10:
      text: { en: A night of penance, pl: Noc pokuty }
      effects: party fatigue +3; party fortune -3; tension -10
  ability:
    name: { en: Common Prayer, pl: Wspólny pacierz }
    effects: party stress -3

last-of-the-village:
  name: { en: Last of the Village, pl: Pogorzelcy }
  icon: burning-embers
  sockets: [focus, tactics, reputation]
  text:
    en: You are all that is left of one burnt village. Tension rises when someone asks whose fault it was; fortune comes from sparing others the same fate.
    pl: Z całej spalonej wsi zostaliście tylko wy. Niepokój rośnie, gdy ktoś pyta, czyja to była wina. Szczęście sprzyja wam, kiedy oszczędzacie innym tego samego losu.
  marks:
    3:
      text: { en: Old grudges, pl: Dawne żale }
      effects: party stress +1
    6:
      text: { en: The fire returns in dreams, pl: Pożar wraca we śnie }
      effects: party stress +1; party fatigue +1
    9:
      text: { en: Words that cannot be unsaid, pl: Padło o słowo za dużo }
      effects: party stress +3; party turn reckless; tension -10
  ability:
    name: { en: We Lose Nobody Else, pl: Nikogo więcej nie oddamy }
    effects: party heal 3
