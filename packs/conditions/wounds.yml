# What each of these does is in src/rules/effects/shipped-conditions.ts.
cracked-ribs:
  name: { en: Cracked Ribs, pl: Pęknięte żebra }
  icon: ribcage
  text:
    en: Breathe shallowly, and keep away from anyone funny.
    pl: Oddychaj płytko i unikaj wesołego towarzystwa.

wrenched-shoulder:
  name: { en: Wrenched Shoulder, pl: Wybity bark }
  icon: arm-bandage
  text:
    en: It went back in at the second try.
    pl: Wskoczył na miejsce za drugim razem.

broken-arm:
  name: { en: Broken Arm, pl: Złamana ręka }
  icon: arm-sling
  text:
    en: Two laths, a belt, and somebody else to cut your bread.
    pl: Dwie deszczułki, pasek i ktoś, kto ukroi ci chleba.

twisted-knee:
  name: { en: Twisted Knee, pl: Skręcone kolano }
  icon: knee-bandage
  text:
    en: Uphill is bad. Downhill is worse.
    pl: Pod górę jest źle. Z góry jeszcze gorzej.

pierced-thigh:
  name: { en: Pierced Thigh, pl: Przebite udo }
  icon: leg
  text:
    en: A finger to the left, they tell you, and there would be nobody to bandage.
    pl: Palec w lewo, powiadają, a nie byłoby kogo opatrywać.

crushed-fingers:
  name: { en: Crushed Fingers, pl: Zgniecione palce }
  icon: hand-bandage
  text:
    en: You never knew how many buckles you wore.
    pl: Dopiero teraz widać, ile człowiek nosi sprzączek.

swollen-eye:
  name: { en: Swollen Eye, pl: Zapuchnięte oko }
  icon: eyepatch
  text:
    en: Half the world is gone, and the rest is not where it seems.
    pl: Pół świata znikło, a reszta nie stoi tam, gdzie ją widać.

ringing-ears:
  name: { en: Ringing Ears, pl: Dzwonienie w uszach }
  icon: human-ear
  text:
    en: You learn of an ambush from the faces of your friends.
    pl: O zasadzce dowiadujesz się z min towarzyszy.

cracked-skull:
  name: { en: Cracked Skull, pl: Rozbita głowa }
  icon: skull-crack
  text:
    en: You ask what happened. They say that you have asked already.
    pl: Pytasz, co się stało. Mówią, że to już trzeci raz.

broken-jaw:
  name: { en: Broken Jaw, pl: Złamana szczęka }
  icon: jawbone
  text:
    en: Gruel, and short sentences.
    pl: Kleik i krótkie zdania.

split-lip:
  name: { en: Split Lip, pl: Rozcięta warga }
  icon: tooth
  text:
    en: You got off lightly, though innkeepers now want paying first.
    pl: Skończyło się na strachu, tylko karczmarze chcą teraz zapłaty z góry.

blood-loss:
  name: { en: Blood Loss, pl: Upływ krwi }
  icon: heart-drop
  text:
    en: Stand up slowly, and near something to hold.
    pl: Wstawaj powoli i blisko czegoś, czego można się złapać.

gashed-side:
  name: { en: Gashed Side, pl: Rozpłatany bok }
  icon: stitched-wound
  text:
    en: The stitches will hold, so long as you do nothing sudden.
    pl: Szwy wytrzymają, byle bez gwałtownych ruchów.

bruised-lung:
  name: { en: Bruised Lung, pl: Odbite płuco }
  icon: lungs
  text:
    en: There is air enough for walking, and none to spare.
    pl: Tchu starcza na marsz i na nic więcej.

wrenched-back:
  name: { en: Wrenched Back, pl: Nadwerężony krzyż }
  icon: back-pain
  text:
    en: To look behind you, you turn all the way round.
    pl: Żeby się obejrzeć, trzeba się obrócić w całości.

festering-cut:
  name: { en: Festering Cut, pl: Jątrząca się rana }
  icon: spotted-wound
  text:
    en: The smallest of them all, and the only one that smells.
    pl: Najmniejsza ze wszystkich i jedyna, którą czuć.
