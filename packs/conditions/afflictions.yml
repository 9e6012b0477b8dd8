# What each of these does is in src/rules/effects/shipped-conditions.ts.
nightmares:
  name: { en: Nightmares, pl: Zmory }
  icon: night-sleep
  text:
    en: You offer to take every watch.
    pl: Zgłaszasz się na każdą wartę.

trembling-hands:
  name: { en: Trembling Hands, pl: Drżące ręce }
  icon: evil-hand
  text:
    en: You have taken to filling your cup only halfway.
    pl: Od jakiegoś czasu nalewasz sobie tylko do połowy.

black-bile:
  name: { en: Black Bile, pl: Czarna żółć }
  icon: despair
  text:
    en: Getting up is the day's first labour, and its hardest.
    pl: Wstać z posłania to pierwsza robota dnia, i najcięższa.

mistrust:
  name: { en: Mistrust, pl: Podejrzliwość }
  icon: paranoia
  text:
    en: They stopped talking when you came in. They did, didn't they?
    pl: Umilkli na twój widok. Bo umilkli, prawda?

stammer:
  name: { en: Stammer, pl: Jąkanie }
  icon: silence
  text:
    en: The word is right there. It will not cross the threshold.
    pl: Słowo stoi tuż za zębami i nie chce przejść przez próg.

lost-days:
  name: { en: Lost Days, pl: Dziury w pamięci }
  icon: brain-leak
  text:
    en: People keep thanking you for things.
    pl: Ludzie wciąż ci za coś dziękują.

whispers:
  name: { en: Whispers, pl: Szepty }
  icon: surrounded-eye
  text:
    en: They give poor advice, but they give it all day.
    pl: Radzą kiepsko, za to od rana do nocy.

dread-of-steel:
  name: { en: Dread of Steel, pl: Lęk przed żelazem }
  icon: worried-eyes
  text:
    en: A blade leaves its sheath, and you are back on that ground.
    pl: Wystarczy zgrzyt dobywanej klingi i znów leżysz na tamtej ziemi.

death-wish:
  name: { en: Death Wish, pl: Igranie ze śmiercią }
  icon: chewed-skull
  text:
    en: It missed you once, and you take that as a slight.
    pl: Raz cię ominęła i masz jej to za złe.

far-stare:
  name: { en: Far Stare, pl: Pusty wzrok }
  icon: sunken-eye
  text:
    en: They have to say your name twice.
    pl: Trzeba cię wołać dwa razy.
