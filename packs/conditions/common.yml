# What each of these does is in src/rules/effects/shipped-conditions.ts.
guarded:
  name: { en: Guarded, pl: Garda }
  icon: bordered-shield
  text:
    en: Feet set, point forward, eyes on their hands.
    pl: Stopy mocno na ziemi, sztych przed sobą, oczy na rękach przeciwnika.

exposed:
  name: { en: Exposed, pl: Odsłonięcie }
  icon: cracked-shield
  text:
    en: You know where the gap is. So do they.
    pl: Wiesz, gdzie masz lukę. Oni też wiedzą.

inspired:
  name: { en: Inspired, pl: Natchnienie }
  icon: sunbeams
  text:
    en: For a moment it all seems quite possible.
    pl: Przez chwilę wszystko wydaje się do zrobienia.

shaken:
  name: { en: Shaken, pl: Wstrząs }
  icon: lightning-tear
  text:
    en: The hands go on working. The rest of you needs a moment.
    pl: Ręce robią swoje. Reszta potrzebuje chwili.

poisoned:
  name: { en: Poisoned, pl: Zatrucie }
  icon: poison-bottle
  text:
    en: It was only a scratch, and now your tongue has gone numb.
    pl: To było ledwie draśnięcie, a już drętwieje język.

bleeding:
  name: { en: Bleeding, pl: Krwawienie }
  icon: bleeding-wound
  text:
    en: It hardly hurts. It is the boot filling up that you notice.
    pl: Prawie nie boli. Czujesz tylko, że w bucie robi się mokro.

burning:
  name: { en: Burning, pl: Podpalenie }
  icon: fire-silhouette
  text:
    en: Drop, roll, and mourn the cloak later.
    pl: Padnij i się tarzaj. Płaszcza pożałujesz później.

stunned:
  name: { en: Stunned, pl: Ogłuszenie }
  icon: knockout
  text:
    en: Somebody is ringing a bell, and you are inside it.
    pl: Ktoś bije w dzwon, a ty siedzisz w środku.

blinded:
  name: { en: Blinded, pl: Oślepienie }
  icon: blindfold
  text:
    en: "Sand, smoke or blood: you strike at noises."
    pl: Piach, dym albo krew. Bijesz tam, skąd słychać.

prone:
  name: { en: Prone, pl: Powalenie }
  icon: falling
  text:
    en: Arrows pass over you. Boots do not.
    pl: Strzały przelatują górą. Buty już nie.

pinned:
  name: { en: Pinned, pl: Unieruchomienie }
  icon: fishing-net
  text:
    en: Wherever you meant to go, it will have to wait.
    pl: Dokądkolwiek się wybierasz, musi to poczekać.

frightened:
  name: { en: Frightened, pl: Przerażenie }
  icon: terror
  text:
    en: Your legs have made up their mind, and are waiting for you to agree.
    pl: Nogi już postanowiły i czekają tylko na twoją zgodę.

hidden:
  name: { en: Hidden, pl: Ukrycie }
  icon: hidden
  text:
    en: They know that you are somewhere about.
    pl: Wiedzą tylko, że gdzieś tu jesteś.

enraged:
  name: { en: Enraged, pl: Szał }
  icon: enrage
  text:
    en: You will count your own cuts afterwards.
    pl: Własne rany policzysz potem.

feverish:
  name: { en: Feverish, pl: Gorączka }
  icon: thermometer-hot
  text:
    en: Too hot under the blanket, too cold without it.
    pl: Pod derką za gorąco, bez derki za zimno.

dying:
  name: { en: Dying, pl: Konanie }
  icon: candle-skull
  text:
    en: Nothing hurts any more. A hero who is not treated before the party next sleeps does not see the morning.
    pl: Już nic nie boli. Kogo nikt nie opatrzy, zanim drużyna ułoży się do snu, ten nie doczeka rana.
