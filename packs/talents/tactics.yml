heavy-hand:
  name: { en: Heavy Hand, pl: Ciężka ręka }
  icon: mailed-fist
  category: tactics
  modifiers: damage 1 on card=melee
  text:
    en: What you hit stays hit.
    pl: Kogo trafisz, ten długo pamięta.

hawk-eye:
  name: { en: Hawk Eye, pl: Sokole oko }
  icon: eagle-head
  category: tactics
  modifiers: fortune 1 on card=ranged; lessMisfortune 1 on card=ranged distance=far
  text:
    en: You pick the button, not the man.
    pl: Celujesz w guzik, nie w człowieka.

hard-to-kill:
  name: { en: Hard to Kill, pl: Twarda sztuka }
  icon: heart-armor
  category: tactics
  bonuses: { life: 4 }
  text:
    en: You have been left for dead twice.
    pl: Już dwa razy kopano ci grób.

light-feet:
  name: { en: Light Feet, pl: Lekka stopa }
  icon: wingfoot
  category: tactics
  bonuses: { defence: 1 }
  text:
    en: You never stand where you stood a moment ago.
    pl: Nigdy nie stoisz tam, gdzie przed chwilą.

first-to-draw:
  name: { en: First to Draw, pl: Kto pierwszy }
  icon: sprint
  category: tactics
  bonuses: { initiative: 3 }
  modifiers: fortune 1 on trait=swift
  text:
    en: While they are still talking, you have begun.
    pl: Oni jeszcze gadają, a ty już zaczynasz.

find-the-gap:
  name: { en: Find the Gap, pl: Szczelina w gardzie }
  icon: pierced-body
  category: tactics
  recharge: 2
  modifiers: lessMisfortune 2 on card=melee; lessMisfortune 2 on card=ranged
  text:
    en: Every shield has an edge.
    pl: Każda tarcza gdzieś się kończy.

red-mist:
  name: { en: Red Mist, pl: Czerwona mgła }
  icon: enrage
  category: tactics
  recharge: 3
  modifiers: damage 4 on card=melee reckless; challenge 1 on card=melee reckless
  text:
    en: The others will tell you later what you did.
    pl: Potem ci opowiedzą, co się działo.

close-ranks:
  name: { en: Close Ranks, pl: Ramię w ramię }
  icon: shield-echoes
  category: tactics
  recharge: 6
  effects: party guarded 1
  text:
    en: One word, and every back finds another.
    pl: Jedno słowo i każdy ma za plecami swojego.
