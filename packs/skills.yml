melee:
  name: { en: Melee, pl: Walka bronią }
  icon: sword-clash
  attribute: strength
  text:
    en: Sword, axe, spear or whatever else has a handle.
    pl: Miecz, topór, włócznia i wszystko, co ma trzonek.

brawling:
  name: { en: Brawling, pl: Bijatyka }
  icon: punch
  attribute: strength
  text:
    en: Fists, knees, holds and tavern furniture.
    pl: Pięści, kolana, chwyty i karczemne ławy.

athletics:
  name: { en: Athletics, pl: Atletyka }
  icon: mountain-climbing
  attribute: strength
  text:
    en: Climbing, swimming, leaping and hauling.
    pl: Wspinaczka, pływanie, skoki i dźwiganie.

fencing:
  name: { en: Fencing, pl: Szermierka }
  icon: fencer
  attribute: agility
  text:
    en: Winning with footwork and the point rather than with weight.
    pl: Praca nóg i sztych tam, gdzie inni liczą na krzepę.

dodge:
  name: { en: Dodge, pl: Uniki }
  icon: dodging
  attribute: agility
  text:
    en: Being elsewhere when the blow lands, and keeping your feet on bad ground.
    pl: Zejście z drogi ciosu i utrzymanie się na nogach, gdy grunt zdradza.

stealth:
  name: { en: Stealth, pl: Skradanie }
  icon: hidden
  attribute: agility
  text:
    en: Moving unheard and waiting unseen.
    pl: Cichy chód i cierpliwe czekanie w ukryciu.

riding:
  name: { en: Riding, pl: Jeździectwo }
  icon: horseshoe
  attribute: agility
  text:
    en: Staying in the saddle, driving a cart and calming a frightened team.
    pl: Trzymanie się w siodle, powożenie i uspokajanie spłoszonych koni.

endurance:
  name: { en: Endurance, pl: Hart ciała }
  icon: boot-prints
  attribute: toughness
  text:
    en: Bearing cold, hunger, fever and one more mile.
    pl: Znoszenie chłodu, głodu, gorączki i jeszcze jednej mili.

carousing:
  name: { en: Carousing, pl: Mocna głowa }
  icon: beer-stein
  attribute: toughness
  text:
    en: Drinking all night and remembering what the others said.
    pl: Pić do rana i pamiętać, co wygadali inni.

shooting:
  name: { en: Shooting, pl: Strzelanie }
  icon: archery-target
  attribute: dexterity
  text:
    en: Bows, crossbows, slings and anything thrown.
    pl: Łuk, kusza, proca i wszystko, czym da się rzucić.

sleight-of-hand:
  name: { en: Sleight of Hand, pl: Zwinne palce }
  icon: lockpicks
  attribute: dexterity
  text:
    en: Purses, locks and loaded dice.
    pl: Sakiewki, zamki i szulerskie kości.

craft:
  name: { en: Craft, pl: Rzemiosło }
  icon: hammer-nails
  attribute: dexterity
  text:
    en: Mending, rigging and telling good work from bad.
    pl: Naprawy, prowizorki i odróżnianie dobrej roboty od fuszerki.

awareness:
  name: { en: Awareness, pl: Czujność }
  icon: semi-closed-eye
  attribute: perception
  text:
    en: Noticing the thing that is out of place before it moves.
    pl: Dostrzec, że coś jest nie tak, zanim to coś się ruszy.

tracking:
  name: { en: Tracking, pl: Tropienie }
  icon: footprint
  attribute: perception
  text:
    en: Reading who passed, how many and how long ago.
    pl: Czytanie ze śladów, kto szedł, ilu ich było i jak dawno.

medicine:
  name: { en: Medicine, pl: Medycyna }
  icon: scalpel
  attribute: intelligence
  text:
    en: Stitching, setting bones and naming a sickness or a cause of death.
    pl: Szycie ran, składanie kości, rozpoznawanie chorób i przyczyn zgonu.

art-of-war:
  name: { en: Art of War, pl: Sztuka wojenna }
  icon: battle-gear
  attribute: intelligence
  text:
    en: Choosing the ground and guessing the enemy's plan.
    pl: Wybór pola walki i odgadywanie zamiarów wroga.

insight:
  name: { en: Insight, pl: Znajomość ludzi }
  icon: eye-target
  attribute: intuition
  text:
    en: Sensing a lie, a fear or a price.
    pl: Wyczuć kłamstwo, strach albo cenę.

survival:
  name: { en: Survival, pl: Sztuka przetrwania }
  icon: campfire
  attribute: intuition
  text:
    en: Finding the path, dry wood and supper.
    pl: Znaleźć drogę, suche drwa i coś na wieczerzę.

persuasion:
  name: { en: Persuasion, pl: Perswazja }
  icon: conversation
  attribute: charisma
  text:
    en: Pleading, haggling and making peace.
    pl: Prośby, targi i godzenie zwaśnionych.

deceit:
  name: { en: Deceit, pl: Łgarstwo }
  icon: duality-mask
  attribute: charisma
  text:
    en: Lies, disguises and an honest face.
    pl: Kłamstwa, przebieranki i poczciwa mina.

command:
  name: { en: Command, pl: Dowodzenie }
  icon: flying-flag
  attribute: charisma
  text:
    en: Making frightened people do the same thing at the same time.
    pl: Sprawić, by wystraszeni ludzie zrobili to samo w tej samej chwili.

performance:
  name: { en: Performance, pl: Muzykowanie }
  icon: lyre
  attribute: charisma
  text:
    en: Songs, tunes and tales that earn a supper.
    pl: Pieśni, melodie i gadki, za które stawiają wieczerzę.

composure:
  name: { en: Composure, pl: Opanowanie }
  icon: meditation
  attribute: willpower
  text:
    en: Holding still when everything in you says run.
    pl: Ustać w miejscu, gdy wszystko każe uciekać.

intimidation:
  name: { en: Intimidation, pl: Zastraszanie }
  icon: angry-eyes
  attribute: willpower
  text:
    en: Getting your way with a threat, spoken or not.
    pl: Stawianie na swoim groźbą, niekoniecznie wypowiedzianą.

rites:
  name: { en: Rites, pl: Gusła }
  icon: candle-skull
  attribute: willpower
  text:
    en: Charms, wards and the manners that the dead expect.
    pl: Zamawianie, odczynianie i grzeczność należna umarłym.

lore:
  name: { en: Lore, pl: Dawne dzieje }
  icon: scroll-unfurled
  attribute: memory
  text:
    en: Chronicles, laws, pedigrees and what the grandmothers say.
    pl: Kroniki, prawa, rodowody i to, co opowiadają babki.

herbalism:
  name: { en: Herbalism, pl: Zielarstwo }
  icon: herbs-bundle
  attribute: memory
  text:
    en: What heals, what kills and how much of it.
    pl: Co leczy, co zabija i w jakiej dawce.
