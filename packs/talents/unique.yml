old-scars:
  name: { en: Old Scars, pl: Stare blizny }
  icon: scar-wound
  category: unique
  career: sellsword
  bonuses: { armour: 1 }
  text:
    en: There is little left of you that has not been cut before.
    pl: Mało zostało na tobie miejsc, których ktoś już nie próbował.

one-arrow:
  name: { en: One Arrow, pl: Jedna strzała }
  icon: broadhead-arrow
  category: unique
  career: poacher
  recharge: 4
  modifiers: damage 3 on card=ranged
  text:
    en: A second shot would bring the forester.
    pl: Drugi strzał ściągnąłby gajowego.

not-today:
  name: { en: Not Today, pl: Jeszcze nie dziś }
  icon: heart-plus
  category: unique
  career: field-surgeon
  recharge: 8
  effects: target heal 3; stress +1
  text:
    en: You have argued with death before, and it does not always have the last word.
    pl: Nieraz przyszło ci targować się ze śmiercią i nie zawsze to ona miała ostatnie słowo.

knock-on-wood:
  name: { en: Knock on Wood, pl: Na psa urok }
  icon: shamrock
  category: unique
  career: charm-speaker
  recharge: 3
  modifiers: lessMisfortune 3
  text:
    en: Spit three times, and bad luck goes to look for someone else.
    pl: Splunąć trzy razy, a pech pójdzie szukać kogo innego.

ace-up-the-sleeve:
  name: { en: Ace up the Sleeve, pl: As w rękawie }
  icon: card-ace-spades
  category: unique
  career: swindler
  recharge: 4
  modifiers: fortune 2 on trait=trick; boons 1 at 1 on trait=trick
  text:
    en: Luck is too important to be left to chance.
    pl: Szczęście to zbyt poważna sprawa, żeby zdawać się na los.

marching-tune:
  name: { en: Marching Tune, pl: Nuta do marszu }
  icon: drum
  category: unique
  career: piper
  recharge: 6
  effects: party fatigue -1; party inspired 1
  text:
    en: Legs that could not take another step find that they are keeping time.
    pl: Nogi, które nie miały już siły na krok, same łapią rytm.
