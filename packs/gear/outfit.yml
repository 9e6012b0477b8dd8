# Worn or kept at hand, for what they do to tests.
kettle-hat:
  name: { en: Kettle Hat, pl: Kapalin }
  icon: brodie-helmet
  price: 45
  modifiers: misfortune 1 on skill=awareness
  against: misfortune 1 on weapon=blunt
  text:
    en: It keeps off rain, stones and most of what there is to see.
    pl: Chroni przed deszczem, kamieniami i większością widoków.

whetstone:
  name: { en: Whetstone, pl: Osełka }
  icon: stone-block
  price: 30
  modifiers: boons 1 at 4 on weapon=blade
  text:
    en: A quarter of an hour each evening, until the others beg you to stop.
    pl: Kwadrans co wieczór, aż reszta zacznie błagać o litość.

woodcutters-gloves:
  name: { en: Woodcutter's Gloves, pl: Rękawice drwala }
  icon: gloves
  price: 35
  modifiers: fortune 1 on weapon=axe reckless; misfortune 1 on skill=sleight-of-hand
  text:
    en: So stiff with resin that they hold the axe without you.
    pl: Tak sztywne od żywicy, że trzymają topór i bez ciebie.

hobnailed-boots:
  name: { en: Hobnailed Boots, pl: Podkute buty }
  icon: leather-boot
  price: 40
  modifiers: fortune 1 on card=melee weapon=polearm conservative; misfortune 1 on skill=stealth
  text:
    en: Where you plant them you stay, and the whole street hears you do it.
    pl: Gdzie się w nich zaprzesz, tam ustoisz, a usłyszy to cała ulica.

porters-belt:
  name: { en: Porter's Belt, pl: Pas tragarza }
  icon: belt-armor
  price: 32
  modifiers: lessMisfortune 1 on weapon=heavy
  text:
    en: Five buckles, between your back and old age.
    pl: Pięć sprzączek między twoim krzyżem a starością.

bandolier:
  name: { en: Bandolier, pl: Bandolier }
  icon: belt
  price: 50
  modifiers: lessMisfortune 1 on weapon=thrown
  bonuses: { initiative: 1 }
  text:
    en: Everything is where your hand expects it.
    pl: Wszystko jest tam, gdzie ręka się spodziewa.

herbal:
  name: { en: Herbal, pl: Zielnik }
  icon: open-book
  price: 65
  modifiers: fortune 1 on trait=healing
  text:
    en: An earlier owner has corrected some of the doses. The corrections stop halfway through.
    pl: Poprzedni właściciel poprawił niektóre dawki. Poprawki urywają się w połowie księgi.

spyglass:
  name: { en: Spyglass, pl: Luneta }
  icon: spyglass
  price: 150
  modifiers: fortune 1 on skill=awareness; fortune 1 on skill=art-of-war
  text:
    en: It brings bad news a good quarter of an hour sooner.
    pl: Złe wieści przynosi o dobry kwadrans wcześniej.

fine-clothes:
  name: { en: Sunday Best, pl: Strój odświętny }
  icon: pirate-coat
  price: 85
  modifiers: fortune 1 on skill=persuasion; misfortune 1 on skill=survival
  text:
    en: Doors open to it, and burrs cling to it.
    pl: Drzwi się przed nim otwierają, a rzepy się go czepiają.

scapular:
  name: { en: Scapular, pl: Szkaplerz }
  icon: prayer-beads
  price: 55
  against: misfortune 1 on trait=fear
  text:
    en: Your mother sewed something into it, and would never say what.
    pl: Matka coś w nim zaszyła i nigdy nie chciała powiedzieć co.
