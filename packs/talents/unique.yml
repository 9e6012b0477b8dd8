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

voice-of-brass:
  name: { en: Voice of Brass, pl: Głos jak trąba }
  icon: shouting
  category: unique
  career: captain
  recharge: 5
  effects: allies remove every fear; allies guarded 1; allies inspired 1
  text:
    en: It carries over cannon, and over second thoughts.
    pl: Przebija się przez armaty i przez wątpliwości.

seen-worse:
  name: { en: Seen Worse, pl: Widziało się gorsze }
  icon: hunter-eyes
  category: unique
  career: night-hunter
  modifiers: trait 2 on skill=composure; damage 2 on trait=aimed
  text:
    en: While others scream, you count its legs.
    pl: Inni krzyczą, a ty liczysz, ile to ma nóg.

storm-on-a-rope:
  name: { en: Storm on a Rope, pl: Burza na powrozie }
  icon: lasso
  category: unique
  career: cloud-herder
  recharge: 4
  effects: Power +3
  text:
    en: It follows a mile behind you, grumbling.
    pl: Wlecze się milę za tobą i pomrukuje.

nothing-escapes:
  name: { en: Nothing Escapes You, pl: Wszystko w aktach }
  icon: quill-ink
  category: unique
  career: examiner
  modifiers: trait 1 on trait=inquiry; trait 1 on trait=talk
  text:
    en: You wrote it down at the time, with the date.
    pl: Masz to zapisane. Z datą.
