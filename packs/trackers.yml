# A mark's effects fall on every hero. `round` is how far it moves as each round of a fight ends.
chase:
  name: { en: Chase, pl: Pościg }
  icon: run
  tint: rust
  display: shown
  length: 8
  text:
    en: The heroes close on their quarry. Move it 1 for each test passed, such as [[/test athletics]], and 1 back for each one failed.
    pl: Bohaterowie doganiają uciekiniera. Przesuń licznik o 1 za każdy zdany test, na przykład [[/test athletics]], i cofnij o 1 za każdy niezdany.
  marks:
    4:
      text: { en: Lungs begin to burn, pl: Zaczyna brakować tchu }
      effects: party fatigue +1
    8:
      text: { en: The quarry is cornered, pl: Uciekinier nie ma już dokąd biec }
      effects: party inspired 1

ritual:
  name: { en: Ritual, pl: Obrzęd }
  icon: magic-swirl
  tint: plum
  display: shown
  length: 6
  round: 1
  text:
    en: Somebody is chanting, and gets further with every round. Move it 1 back for each candle put out or [[/test rites mis=4]] passed.
    pl: Ktoś odprawia obrzęd i z każdą rundą jest bliżej końca. Cofnij licznik o 1 za każdą zgaszoną świecę albo zdany [[/test rites mis=4]].
  marks:
    3:
      text: { en: The flames bend towards the circle, pl: Płomienie kładą się w stronę kręgu }
      effects: party stress +1
    6:
      text: { en: What was called has come, pl: "To, co wzywano, przyszło" }
      effects: party stress +2; party shaken 2

countdown:
  name: { en: Countdown, pl: Odliczanie }
  icon: sands-of-time
  tint: ochre
  display: hidden
  length: 5
  round: 1
  text:
    en: The roof will hold for five rounds, and the players do not know it. Rename it for a fuse, a tide or the changing of the guard.
    pl: Strop wytrzyma pięć rund, o czym gracze nie wiedzą. Zmień nazwę, a posłuży za lont, przypływ albo zmianę warty.
  marks:
    3:
      text: { en: Dust trickles from the beams, pl: Spomiędzy belek sypie się pył }
    5:
      text: { en: The roof comes down, pl: Strop się wali }
      effects: party damage 4; party exposed 1
