# A talent with a recharge is active.
quick-study:
  name: { en: Quick Study, pl: Lotny umysł }
  icon: brain
  category: focus
  modifiers: boons 1 at 3 on intelligence
  text:
    en: Once you have the thread, the rest unravels by itself.
    pl: Wystarczy ci złapać nitkę, a kłębek rozwija się sam.

steady-hands:
  name: { en: Steady Hands, pl: Pewna ręka }
  icon: sewing-needle
  category: focus
  modifiers: fortune 2 on trait=healing
  text:
    en: They shake only afterwards.
    pl: Drży dopiero po wszystkim.

woodwise:
  name: { en: Woodwise, pl: Leśne ucho }
  icon: oak-leaf
  category: focus
  modifiers: fortune 1 on perception; fortune 1 on skill=survival
  text:
    en: You hear it when the birds stop.
    pl: Słyszysz, kiedy milkną ptaki.

well-read:
  name: { en: Well Read, pl: Oczytanie }
  icon: open-book
  category: focus
  modifiers: fortune 2 on memory
  text:
    en: Eleven books, some of them twice.
    pl: Jedenaście ksiąg, niektóre po dwa razy.

cool-head:
  name: { en: Cool Head, pl: Zimna krew }
  icon: frozen-orb
  category: focus
  modifiers: lessMisfortune 1 on conservative
  text:
    en: Haste is for people who mean to do it again.
    pl: Spieszą się ci, którzy lubią robić wszystko dwa razy.

deep-breath:
  name: { en: Deep Breath, pl: Chwila namysłu }
  icon: sands-of-time
  category: focus
  recharge: 4
  modifiers: trait 2
  text:
    en: You count to three, and the world waits.
    pl: Liczysz do trzech, a świat czeka.

second-sight:
  name: { en: Second Sight, pl: Przeczucie }
  icon: third-eye
  category: focus
  bonuses: { animusz: 1, gn: -1 }
  text:
    en: You were born in a caul, and things tend to fall your way.
    pl: Kto się w czepku urodził, temu i niemożliwe czasem wychodzi.

old-formulas:
  name: { en: Old Formulas, pl: Babcine zaklęcia }
  icon: rune-stone
  category: focus
  modifiers: fortune 1 on trait=rite; boons 1 at 5 on trait=rite
  text:
    en: You have every word right, even those that nobody understands any more.
    pl: Pamiętasz każde słowo, nawet te, których nikt już nie rozumie.

storm-born:
  name: { en: Storm-born, pl: Dziecko burzy }
  icon: spark-spirit
  category: focus
  meters:
    power:
      length: 6
      marks:
        6:
          text: { en: More than you can hold, pl: "Więcej, niż zdołasz utrzymać" }
          effects: stress +2
  text:
    en: Lightning struck the barn on the night you were born. Spells gather Power in you, and spend it.
    pl: W noc twoich narodzin piorun trafił w stodołę. Zaklęcia gromadzą w tobie Moc i z niej czerpią.

nose-for-it:
  name: { en: A Nose for It, pl: Nos do spraw }
  icon: nose-side
  category: focus
  modifiers: fortune 2 on trait=inquiry
  text:
    en: Something here is too clean.
    pl: Coś tu jest za czysto.

old-roads:
  name: { en: Old Roads, pl: Z niejednego pieca }
  icon: trail
  category: focus
  modifiers: fortune 2 on trait=travel; fortune 1 on skill=riding
  text:
    en: You have slept in this very ditch before.
    pl: W tym rowie już ci się zdarzyło nocować.

still-water:
  name: { en: Still Water, pl: Cicha woda }
  icon: meditation
  category: focus
  rank: 2
  modifiers: trait 1 on trait=aimed; lessMisfortune 1 on trait=aimed
  text:
    en: The noise goes on somewhere else.
    pl: Zgiełk trwa dalej, tylko gdzieś indziej.

ninth-word:
  name: { en: The Ninth Word, pl: Dziewiąte słowo }
  icon: spell-book
  category: focus
  rank: 3
  prerequisites: talent old-formulas; Rites 10
  modifiers: trait 1 on trait=rite; damage 1 on trait=rite
  text:
    en: Your grandmother taught you eight, and made you swear not to guess.
    pl: Babka nauczyła cię ośmiu i kazała przysiąc, że nie będziesz zgadywać.
