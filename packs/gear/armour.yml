# One suit and one shield count at a time.
heavy-cloak:
  name: { en: Heavy Cloak, pl: Opończa }
  icon: cloak
  defence: 1
  price: 10
  modifiers: fortune 1 on skill=stealth
  text:
    en: Wound round the arm, it hides where you end.
    pl: Owinięta wokół ręki nie zdradza, gdzie kończy się sukno, a zaczyna człowiek.

padded-jack:
  name: { en: Padded Jack, pl: Przeszywanica }
  icon: leather-vest
  armour: 1
  price: 18
  text:
    en: Twenty layers of linen, and warm besides.
    pl: Dwadzieścia warstw płótna, a do tego grzeje.

mail-shirt:
  name: { en: Mail Shirt, pl: Kolczuga }
  icon: chain-mail
  armour: 2
  price: 110
  modifiers: misfortune 1 on skill=stealth
  text:
    en: It rusts overnight and rings at every step.
    pl: Rdzewieje w jedną noc i dzwoni przy każdym kroku.

cuirass:
  name: { en: Cuirass, pl: Kirys }
  icon: breastplate
  armour: 3
  price: 260
  traits: [heavy]
  modifiers: misfortune 1 on skill=stealth; misfortune 1 on skill=athletics
  text:
    en: The dent over the heart is the maker's proof. Probably.
    pl: Wgniecenie na sercu to próba płatnerza. Podobno.

round-shield:
  name: { en: Round Shield, pl: Tarcza }
  icon: round-shield
  shield: true
  defence: 1
  price: 15
  text:
    en: Limewood and hide, good for a season.
    pl: Lipowe deski i skóra. Starcza na sezon.

pavise:
  name: { en: Pavise, pl: Pawęż }
  icon: roman-shield
  shield: true
  defence: 2
  price: 90
  traits: [heavy]
  against: misfortune 1 on card=ranged weapon=bow
  text:
    en: A door that you carry to the fight.
    pl: Drzwi, które zabiera się ze sobą do bitwy.

buckler:
  name: { en: Buckler, pl: Puklerz }
  icon: attached-shield
  shield: true
  defence: 1
  price: 40
  traits: [light]
  modifiers: boons 1 at 3 on card=melee weapon=light
  text:
    en: The size of a dinner plate, and often used as one.
    pl: Wielkości talerza i nieraz za talerz służy.

wolfskin:
  name: { en: Wolfskin Coat, pl: Wilczura }
  icon: wolf-head
  armour: 1
  price: 48
  modifiers: fortune 1 on skill=intimidation; misfortune 1 on skill=riding
  text:
    en: People give way to it. So do horses, and rather farther.
    pl: Ludzie schodzą jej z drogi. Konie też, i to znacznie dalej.
