# Talents that only opponents have.
pack-hunter:
  name: { en: Pack Hunter, pl: Wataha }
  icon: wolf-howl
  unlisted: true
  category: tactics
  modifiers: fortune 1 on trait=beast
  text:
    en: The one you can see is there to be seen.
    pl: Ten, którego widzisz, jest po to, żeby go było widać.

already-dead:
  name: { en: Already Dead, pl: Drugi raz nie umrze }
  icon: half-dead
  unlisted: true
  category: tactics
  bonuses: { armour: 1 }
  modifiers: trait 2 on skill=composure
  text:
    en: Threats and wounds interest it equally little.
    pl: Groźby i rany obchodzą go równie mało.

huge:
  name: { en: Huge, pl: Ogrom }
  icon: giant
  unlisted: true
  category: tactics
  bonuses: { life: 12, initiative: -1 }
  modifiers: damage 1 on card=melee
  text:
    en: It takes a while for the pain to arrive.
    pl: Ból potrzebuje czasu, żeby dojść do głowy.

mere-flicker:
  name: { en: Mere Flicker, pl: Ledwie płomyk }
  icon: burning-dot
  unlisted: true
  category: tactics
  bonuses: { defence: 3, life: -6 }
  text:
    en: The blade goes through the place where it has just been.
    pl: Ostrze trafia tam, gdzie był przed chwilą.

cinder-crust:
  name: { en: Cinder Crust, pl: Skorupa z żużlu }
  icon: hot-surface
  unlisted: true
  category: tactics
  bonuses: { armour: 3, life: 6 }
  modifiers: trait 3 on skill=composure
  text:
    en: Good steel comes away from it notched and blue.
    pl: Dobra stal wraca z niej wyszczerbiona i sina.
