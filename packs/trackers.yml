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

# The adventures' own. They come put away, so that none shows or runs before its scene.
dusk:
  name: { en: Dusk, pl: Zmierzch }
  icon: sunset
  tint: plum
  display: away
  length: 6
  text:
    en: The hours that the heroes lose on the way to the bell and back.
    pl: Godziny, które bohaterowie tracą w drodze po dzwon i z powrotem.
  marks:
    3:
      text: { en: The shadows have turned round, pl: Cienie kładą się już w drugą stronę }
    6:
      text: { en: "The sun is going, and nobody has rung", pl: "Słońce zachodzi, a nikt nie zadzwonił" }
      effects: party stress +1

tolling:
  name: { en: Tolling, pl: Dzwonienie }
  icon: ringing-bell
  tint: fen
  display: away
  length: 3
  text:
    en: Good blows on a bell that has no clapper.
    pl: Celne uderzenia w dzwon bez serca.
  marks:
    3:
      text: { en: The wedding party sinks back into the river, pl: Weselnicy wracają pod wodę }
      effects: party stress -1

cloud:
  name: { en: Cloud, pl: Obłok }
  icon: sun-cloud
  tint: slate
  display: away
  length: 5
  round: 1
  text:
    en: When it covers the sun, the Noon Wraith is gone.
    pl: Gdy zakryje słońce, południca zniknie.
  marks:
    3:
      text: { en: The heat is at its worst, pl: Żar sięga szczytu }
      effects: party fatigue +1
    5:
      text: { en: A shadow runs across the rye, pl: Przez żyto przebiega cień }
      effects: party stress -1

alarm:
  name: { en: Alarm, pl: Larum }
  icon: hunting-horn
  tint: blood
  display: away
  length: 4
  text:
    en: How much Crooked Tower has heard of the heroes.
    pl: Ile w Krzywej Wieży słyszano już o bohaterach.
  marks:
    2:
      text: { en: A light is moving on the tower, pl: Na wieży ktoś chodzi ze światłem }
    4:
      text: { en: A horn sounds from the tower, pl: Z wieży odzywa się róg }
      effects: party stress +1

fuse:
  name: { en: Fuse, pl: Lont }
  icon: cannon
  tint: rust
  display: away
  length: 3
  round: 1
  text:
    en: When it is full, select those in front of the muzzle for [[/effect damage 8; prone 1]].
    pl: "Gdy się zapełni, zaznacz stojących przed lufą: [[/efekt obrażenia 8; powalenie 1]]."
  marks:
    3:
      text: { en: "The cannon fires, with the voice of a bell", pl: Armata odzywa się głosem dzwonu }
      effects: party stress +1

melt:
  name: { en: Melt, pl: Wytop }
  icon: foundry-bucket
  tint: rust
  display: away
  length: 8
  round: 1
  text:
    en: The cannon on its way back to being a bell.
    pl: Armata w drodze powrotnej do bycia dzwonem.
  marks:
    4:
      text: { en: The air is too hot to breathe, pl: Powietrze parzy w płuca }
      effects: party fatigue +1
    8:
      text: { en: The bronze runs into the mould, pl: Spiż spływa do formy }
      effects: party fortune +2

roof:
  name: { en: Roof, pl: Strop }
  icon: falling-rocks
  tint: ash
  display: away
  length: 6
  round: 1
  text:
    en: What the old gallery will still put up with.
    pl: Ile jeszcze zniesie stary chodnik.
  marks:
    4:
      text: { en: A prop splits from end to end, pl: Stempel pęka na całej długości }
      effects: party stress +1
    6:
      text: { en: The gallery falls in behind you, pl: Chodnik wali się za waszymi plecami }
      effects: party damage 3; party prone 1

reckoning:
  name: { en: Reckoning, pl: Rozliczenie }
  icon: weight-scale
  tint: ochre
  display: away
  length: 6
  text:
    en: How much of Idzi's debt the Treasurer has struck out.
    pl: Ile z długu Idziego Skarbnik już wykreślił.
  marks:
    3:
      text: { en: The Treasurer turns back a page, pl: Skarbnik cofa się o stronę }
      effects: party inspired 1
    6:
      text: { en: The account is closed, pl: Rachunek zamknięty }
