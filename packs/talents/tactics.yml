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

from-the-hips:
  name: { en: From the Hips, pl: Z całego rozmachu }
  icon: muscle-up
  category: tactics
  rank: 2
  prerequisites: Strength 6
  modifiers: damage 2 on trait=heavy
  text:
    en: The arms only steer.
    pl: Ręce tylko nadają kierunek.

small-change:
  name: { en: Small Change, pl: Drobne żelazo }
  icon: thrown-daggers
  category: tactics
  rank: 2
  modifiers: trait 1 on weapon=light; damage 2 on weapon=thrown
  text:
    en: It is not the size of the blade, but where it turns up.
    pl: Nie liczy się długość ostrza, tylko to, gdzie się znajdzie.

like-a-wall:
  name: { en: Like a Wall, pl: Jak mur }
  icon: brick-wall
  category: tactics
  rank: 2
  career: sellsword
  modifiers: trait 2 on trait=defence
  text:
    en: Friends have been known to lean things against you.
    pl: Zdarza się, że towarzysze coś o ciebie opierają.

more-the-merrier:
  name: { en: The More the Merrier, pl: "Im więcej, tym lepiej" }
  icon: backup
  category: tactics
  rank: 3
  modifiers: trait 1 on trait=area; damage 1 on trait=area
  text:
    en: In a crowd it is hard to miss.
    pl: W tłumie trudno chybić.
