# Attributes are in the order of heroes.yml. `notes` tells the GM how the opponent fights.
deserter:
  name: { en: Deserter, pl: Dezerter }
  icon: light-helm
  tint: rust
  minion: true
  body: [6, 4, 5, 4, 4]
  mind: [4, 3, 3, 4, 3]
  skills: { melee: 9 }
  cards: [strike, shove, guard]
  gear: [spear, padded-jack]
  stance: reckless
  money: 2
  text:
    en: He has cut the badge from his coat, and the darker patch shows its shape exactly.
    pl: Odpruł z kubraka znak chorągwi, a ciemniejsza plama dokładnie powtarza jego kształt.
  notes:
    en: Brave in a group. He runs when his leader falls and nobody is watching.
    pl: Odważny w kupie. Gdy padnie herszt, ucieka przy pierwszej okazji.

crossbowman:
  name: { en: Crossbowman, pl: Kusznik }
  icon: brodie-helmet
  tint: ochre
  body: [4, 5, 4, 6, 6]
  mind: [4, 3, 3, 4, 3]
  skills: { shooting: 9 }
  cards: [shoot, aimed-shot, strike]
  gear: [crossbow, knife, padded-jack]
  money: 3
  text:
    en: He has never seen the face of anyone he killed, and would like to keep it so.
    pl: Nigdy nie widział twarzy tych, których zabił, i wolałby, żeby tak zostało.
  notes:
    en: He opens with Aimed Shot, and gives up once someone reaches him.
    pl: Zaczyna od Strzału mierzonego. Poddaje się, gdy ktoś go dopadnie.

sergeant:
  name: { en: Sergeant Rook, pl: Wachmistrz Gawron }
  icon: barbute
  tint: blood
  body: [7, 5, 6, 4, 5]
  mind: [5, 6, 6, 6, 4]
  education: 3
  skills: { melee: 9, command: 7, composure: 7, intimidation: 7 }
  cards: [strike, overhead-blow, shield-bash, battle-cry, guard, block]
  talents: [heavy-hand]
  gear: [sword, round-shield, mail-shirt]
  money: 30
  text:
    en: He led forty men out of a lost war and has a handful left. He would rob a shrine to feed them, and has.
    pl: Z przegranej wojny wyprowadził czterdziestu ludzi. Została mu garstka. Żeby ich wykarmić, gotów jest okraść kaplicę, co zresztą zrobił.
  notes:
    en: He goes for the best-armed hero, and spends Animusz on a miss. Left alone, he asks for terms.
    pl: Bierze na siebie najlepiej uzbrojonego bohatera, a chybione ciosy ratuje Animuszem. Gdy zostanie sam, pyta o warunki.

bruiser:
  name: { en: Bruiser, pl: Osiłek }
  icon: executioner-hood
  tint: ash
  body: [8, 3, 7, 3, 3]
  mind: [3, 3, 3, 4, 3]
  skills: { melee: 11, brawling: 8 }
  cards: [strike, reaping-swing, bear-hug]
  talents: [heavy-hand]
  gear: [war-flail]
  stance: reckless
  money: 1
  text:
    en: He was a thresher before the war, and does not see that the work has changed much.
    pl: Przed wojną młócił zboże i nie uważa, żeby robota bardzo się zmieniła.
  notes:
    en: He swings at any two who stand together. He has no armour, and curses and threats get through to him easily.
    pl: Kręci młyńca, gdy tylko dwoje stanie obok siebie. Nie nosi pancerza, łatwo go też zastraszyć albo rzucić na niego urok.

cutpurse:
  name: { en: Cutpurse, pl: Rzezimieszek }
  icon: hooded-assassin
  tint: slate
  minion: true
  body: [3, 7, 4, 7, 5]
  mind: [5, 4, 5, 3, 4]
  skills: { fencing: 7, stealth: 8, sleight-of-hand: 8, deceit: 6 }
  cards: [hamstring, knife-in-the-dark, whatever-comes-to-hand, strike]
  gear: [knife, heavy-cloak]
  money: 9
  text:
    en: A face that you forget while you are still looking at it.
    pl: Twarz, którą się zapomina, jeszcze na nią patrząc.
  notes:
    en: One blow from behind, then away through the crowd.
    pl: Jeden cios w plecy i już znika w tłumie.

robber-knight:
  name: { en: Robber Knight, pl: Raubritter }
  icon: black-knight-helm
  tint: plum
  rank: 1
  marks:
    50:
      effects: self enraged
      text:
        en: He tears off his dented helm and stops fighting like a knight.
        pl: Zrywa pogięty hełm i przestaje walczyć po rycersku.
    25:
      effects: self exposed 2
      text:
        en: The straps of his cuirass give way.
        pl: Pękają rzemienie kirysu.
  body: [8, 3, 5, 4, 5]
  mind: [4, 6, 5, 7, 4]
  education: 5
  skills: { melee: 10, athletics: 8, riding: 7, intimidation: 8, composure: 7, endurance: 8 }
  cards: [strike, overhead-blow, reaping-swing, headlong-charge, cold-stare, last-stand, parry]
  talents: [hard-to-kill, red-mist]
  gear: [bardiche, cuirass]
  stance: reckless
  money: 120
  text:
    en: He has a tower, a pedigree and a chain across the river. He calls it a toll.
    pl: Ma wieżę, herb i łańcuch w poprzek rzeki. Nazywa to mytem.
  notes:
    en: Light weapons barely scratch him. Damage that ignores armour, and fatigue, are the way in.
    pl: Lekka broń ledwie go rysuje. Trzeba go zmęczyć albo zadać obrażenia, które omijają pancerz.

goblin:
  name: { en: Goblin, pl: Goblin }
  icon: goblin-head
  tint: moss
  minion: true
  body: [3, 5, 2, 5, 5]
  mind: [3, 3, 2, 2, 2]
  skills: { melee: 5, fencing: 5, stealth: 7 }
  cards: [strike, sticky-fingers, fistful-of-ash]
  gear: [knife]
  stance: reckless
  money: 1
  text:
    en: One is a nuisance in the henhouse. Nobody has ever seen one.
    pl: Jeden to najwyżej kłopot w kurniku. Tylko że nikt nigdy nie widział jednego.
  notes:
    en: They come by the dozen, throw ash in your eyes and steal your very luck. They scatter once they no longer outnumber the heroes.
    pl: Chodzą tuzinami, sypią popiołem w oczy i kradną nawet szczęście. Pierzchają, gdy tylko stracą przewagę liczebną.

wolf:
  name: { en: Hungry Wolf, pl: Głodny wilk }
  icon: wolf-head
  tint: ash
  minion: true
  body: [5, 7, 4, 1, 8]
  mind: [2, 5, 1, 3, 2]
  skills: { brawling: 6, tracking: 9, stealth: 7 }
  cards: [savage]
  talents: [pack-hunter]
  gear: [teeth]
  text:
    en: The war taught it what people taste like.
    pl: Wojna nauczyła go, jak smakuje człowiek.
  notes:
    en: The pack picks one victim, and leaves when half of it is down.
    pl: Wataha wybiera jedną ofiarę. Odchodzi, gdy straci połowę swoich.

boar:
  name: { en: Old Boar, pl: Odyniec }
  icon: boar
  tint: rust
  body: [8, 5, 8, 1, 4]
  mind: [1, 4, 1, 7, 2]
  skills: { brawling: 7, athletics: 8, endurance: 9 }
  cards: [savage, headlong-charge, last-stand]
  gear: [tusks, thick-hide]
  stance: reckless
  text:
    en: Three hundred pounds of grievance.
    pl: Trzysta funtów urazy.
  notes:
    en: It charges the nearest hero, and is at its worst when half dead.
    pl: Szarżuje na najbliższego bohatera. Najgroźniejszy jest wtedy, gdy ledwo żyje.

bear:
  name: { en: Man-eating Bear, pl: Niedźwiedź ludojad }
  icon: bear-head
  tint: ochre
  body: [10, 4, 9, 2, 5]
  mind: [2, 4, 1, 6, 3]
  skills: { brawling: 9, melee: 9 }
  cards: [savage, bear-hug, reaping-swing]
  talents: [huge]
  gear: [claws, thick-hide]
  stance: reckless
  text:
    en: It still wears the ring from the days when it danced at fairs.
    pl: W nosie ma jeszcze kółko z czasów, gdy tańczył na jarmarkach.
  notes:
    en: It turns on whoever hurt it last. Music makes it stop for a round.
    pl: Rzuca się na tego, kto ostatni go zranił. Na dźwięk muzyki zamiera na rundę.

drowned:
  name: { en: Drowned Man, pl: Topielec }
  icon: shambling-zombie
  tint: fen
  minion: true
  body: [6, 3, 6, 2, 3]
  mind: [1, 2, 1, 5, 2]
  skills: { brawling: 7 }
  cards: [savage, drag-under]
  talents: [already-dead]
  gear: [claws]
  text:
    en: Swollen, patient and still trying to get to the other bank.
    pl: Spuchnięty, cierpliwy i wciąż próbuje dojść na drugi brzeg.
  notes:
    en: He will not leave the water or cross a line of salt, and he sinks when a bell rings.
    pl: Nie wyjdzie z wody i nie przekroczy usypanej soli. Na głos dzwonu idzie na dno.

ford-bride:
  name: { en: Bride of the Ford, pl: Panna z brodu }
  icon: female-vampire
  tint: fen
  body: [6, 6, 5, 4, 5]
  mind: [4, 6, 7, 7, 6]
  skills: { brawling: 8, intimidation: 8, rites: 8 }
  cards: [savage, drag-under, dread-wail, evil-eye]
  talents: [already-dead]
  gear: [claws]
  text:
    en: The wedding cart overturned a hundred years ago. Her wreath is still green.
    pl: Wóz weselny wywrócił się sto lat temu. Jej wianek wciąż jest zielony.
  notes:
    en: She wails first, then reaches for whoever is most shaken. She stops to listen to anyone who calls her by name.
    pl: Najpierw zawodzi, potem sięga po tego, kto najbardziej się boi. Przystaje i słucha, gdy ktoś zawoła ją po imieniu.

noon-wraith:
  name: { en: Noon Wraith, pl: Południca }
  icon: grim-reaper
  tint: ochre
  rank: 1
  marks:
    60:
      effects: self hidden 1
      text:
        en: She melts into the shimmer above the rye.
        pl: Rozpływa się w drżącym nad żytem powietrzu.
    30:
      effects: enemies fatigue +2
      text:
        en: The sun stands still overhead.
        pl: Słońce staje w miejscu.
  body: [6, 8, 6, 5, 6]
  mind: [5, 9, 5, 8, 6]
  skills: { fencing: 11, melee: 11, rites: 11, intimidation: 8 }
  cards: [strike, sunstroke, hamstring, reaping-swing, dread-wail, counterthrust]
  talents: [already-dead, light-feet]
  gear: [sickle]
  text:
    en: A tall woman in white, walking through the rye without bending a stalk.
    pl: Wysoka kobieta w bieli. Idzie przez żyto i nie ugina ani kłosa.
  notes:
    en: She wears her victims out with fatigue. She cannot enter shade, and is gone an hour after noon.
    pl: Zadręcza ofiary zmęczeniem. Nie może wejść w cień, a godzinę po południu znika.

bog-witch:
  name: { en: Bog Witch, pl: Jędza z mokradeł }
  icon: witch-face
  tint: moss
  rank: 2
  marks:
    60:
      effects: enemies pinned 1
      text:
        en: The bog rises, and takes hold of every boot.
        pl: Bagno wzbiera i chwyta wszystkich za nogi.
    30:
      effects: self heal 8
      text:
        en: She bites through a knot and takes back a year that someone owed her.
        pl: Przegryza supeł i odbiera rok życia, który ktoś był jej winien.
  body: [3, 4, 5, 5, 6]
  mind: [6, 9, 4, 8, 8]
  education: 2
  skills: { rites: 10, herbalism: 9, insight: 9, composure: 8 }
  cards: [evil-eye, knot-the-breath, call-the-mist, i-know-what-you-did, strike, warding-sign]
  talents: [old-formulas, knock-on-wood]
  gear: [cudgel, heavy-cloak, herb-pouch]
  money: 14
  text:
    en: She gives fair measure, and always asks for something that you did not know you would miss.
    pl: Mierzy uczciwie, a w zamian zawsze chce czegoś, czego brak odczujesz dopiero później.
  notes:
    en: She would rather bargain. In a fight she calls the mist and curses from behind it.
    pl: Woli się targować. Przyparta do muru woła mgłę i zza niej rzuca uroki.

tollman:
  name: { en: Tollman, pl: Mytnik }
  icon: pikeman
  tint: plum
  minion: true
  body: [6, 4, 5, 4, 5]
  mind: [4, 3, 4, 3, 4]
  skills: { melee: 8, athletics: 6 }
  cards: [boat-hook, strike]
  gear: [spear, padded-jack]
  money: 5
  text:
    en: He cannot read the tariff, so he goes by your boots.
    pl: Taryfy przeczytać nie umie, więc liczy według butów.
  notes:
    en: One hooks a hero off their feet, and the rest stab whoever is lying down. He yields once nobody is left to report him.
    pl: Jeden podcina bosakiem, reszta kłuje leżącego. Poddaje się, gdy nie ma już komu na niego donieść.

mastiff:
  name: { en: Mastiff, pl: Brytan }
  icon: hound
  tint: rust
  minion: true
  body: [7, 6, 6, 1, 6]
  mind: [2, 4, 1, 6, 3]
  skills: { brawling: 8, tracking: 8, awareness: 8 }
  cards: [lock-jaws, savage]
  gear: [teeth]
  text:
    en: It eats better than the garrison, and knows what for.
    pl: Je lepiej niż załoga i dobrze wie, za co.
  notes:
    en: It runs past the front rank to pin an archer or a healer. A piece of meat buys one round.
    pl: Omija pierwszy szereg, żeby przytrzymać strzelca albo medyka. Kawał mięsa zajmie go na rundę.

handgunner:
  name: { en: Handgunner, pl: Hakownik }
  icon: blunderbuss
  tint: slate
  body: [5, 4, 5, 6, 5]
  mind: [5, 3, 3, 5, 4]
  education: 2
  skills: { shooting: 8, melee: 6, craft: 7 }
  cards: [match-to-the-pan, strike]
  gear: [hook-gun, cudgel]
  money: 8
  text:
    en: He has no eyebrows and eight fingers, and is thought lucky in the trade.
    pl: Nie ma brwi, ma osiem palców i w swoim fachu uchodzi za szczęściarza.
  notes:
    en: One shot that no armour stops, then two rounds of reloading in his own smoke. That is the time to reach him.
    pl: Jeden strzał, którego nie zatrzyma żaden pancerz, a potem dwie rundy nabijania we własnym dymie. Wtedy trzeba go dopaść.

steward:
  name: { en: Steward Leech, pl: Ekonom Pijawka }
  icon: abacus
  tint: ochre
  body: [5, 6, 6, 5, 7]
  mind: [7, 6, 6, 5, 8]
  education: 6
  skills: { command: 9, fencing: 9, insight: 8, deceit: 8, composure: 6 }
  cards: [crack-the-whip, lash, guard]
  gear: [whip, heavy-cloak, padded-jack]
  money: 45
  text:
    en: He knows to the egg what every cottage owes, and has never raised his voice.
    pl: Wie co do jajka, ile winna jest każda chałupa, i nigdy nie podniósł głosu.
  notes:
    en: He stays behind his men and drives them on, so he is the one to shoot. Alone, he sells his master for his skin.
    pl: Stoi za plecami swoich ludzi i pędzi ich do walki, więc to w niego warto strzelać. Gdy zostanie sam, sprzeda pana za własną skórę.

wisp:
  name: { en: Will-o'-the-Wisp, pl: Błędny ognik }
  icon: spark-spirit
  tint: fen
  minion: true
  body: [1, 8, 2, 3, 6]
  mind: [4, 5, 7, 5, 4]
  skills: { deceit: 8 }
  cards: [this-way]
  talents: [mere-flicker]
  text:
    en: In life he was a surveyor, and moved boundary stones for a fee. He is still showing people the way.
    pl: Za życia był mierniczym i za opłatą przesuwał miedze. Do dziś wskazuje ludziom drogę.
  notes:
    en: Hard to hit, and out at the first good blow. It walks its victims in circles until they drop. Spells and curses do not miss it.
    pl: Trudno go trafić, ale gaśnie od pierwszego porządnego ciosu. Wodzi ofiary w kółko, aż padną. Czary i klątwy sięgają go bez trudu.

pit-rat:
  name: { en: Pit Rat, pl: Szczur kopalniany }
  icon: rat
  tint: ash
  minion: true
  body: [2, 6, 2, 2, 6]
  mind: [2, 4, 1, 2, 2]
  skills: { brawling: 6, stealth: 8 }
  cards: [filthy-bite]
  talents: [pack-hunter]
  gear: [teeth]
  text:
    en: Miners share their bread with it, because it knows when to run. Nobody has shared for nine days.
    pl: Górnicy dzielą się z nim chlebem, bo wie, kiedy uciekać. Od dziewięciu dni nikt się nie podzielił.
  notes:
    en: Its bites are small, but they find the gaps in any armour and they fester. It will not come near a flame.
    pl: Kąsa płytko, ale znajdzie szparę w każdym pancerzu, a rany się jątrzą. Do ognia nie podejdzie.

hewer:
  name: { en: Sleepless Hewer, pl: Bezsenny rębacz }
  icon: miner
  tint: slate
  minion: true
  body: [8, 3, 4, 4, 3]
  mind: [3, 3, 3, 6, 3]
  skills: { melee: 9 }
  cards: [one-more-swing]
  gear: [pickaxe]
  stance: reckless
  text:
    en: His eyes are open and he is fast asleep. Whatever stands in front of him is rock.
    pl: Oczy ma otwarte i śpi jak kamień. Cokolwiek przed nim stanie, jest skałą.
  notes:
    en: Every swing tires him, and he collapses after a few. Heroes who guard, or add to his fatigue, need not hurt him at all.
    pl: Każdy zamach go męczy, więc po kilku sam pada. Kto się zasłania albo dokłada mu zmęczenia, wcale nie musi go ranić.

basilisk:
  name: { en: Basilisk, pl: Bazyliszek }
  icon: rooster
  tint: moss
  body: [8, 6, 9, 2, 9]
  mind: [2, 7, 1, 8, 3]
  skills: { brawling: 9, intimidation: 10, awareness: 9 }
  cards: [stony-gaze, spur]
  talents: [huge]
  gear: [claws, thick-hide]
  text:
    en: A cock's head, a lizard's tail, and a collection of very lifelike statues.
    pl: Łeb koguta, ogon jaszczura i kolekcja posągów jak żywych.
  notes:
    en: Its gaze pins two heroes, and its venomous spur does the rest. Shown its own reflection, it is stunned for 2 rounds.
    pl: Spojrzeniem unieruchamia dwoje bohaterów, a jadowita ostroga robi resztę. Na widok własnego odbicia dostaje Ogłuszenie na 2 rundy.

slag-man:
  name: { en: Slag Man, pl: Żużlak }
  icon: metal-golem-head
  tint: rust
  body: [9, 2, 9, 2, 3]
  mind: [1, 2, 1, 7, 1]
  skills: { brawling: 9 }
  cards: [spatter, savage]
  talents: [cinder-crust, huge]
  gear: [claws]
  stance: reckless
  text:
    en: All that was ever skimmed off and thrown behind the foundry. It remembers nearly having been a bell.
    pl: Wszystko, co przez lata zgarniano z wytopu i wyrzucano za ludwisarnię. Pamięta, że o mało nie zostało dzwonem.
  notes:
    en: It is slow, and sets fire to all who crowd round it, so fight it one at a time or from afar. A bucket of water deals it 4 damage.
    pl: Jest powolny i podpala wszystkich, którzy go obstąpią, więc lepiej bić się z nim w pojedynkę albo z daleka. Wiadro wody zadaje mu 4 obrażenia.

treasurer:
  name: { en: The Treasurer, pl: Skarbnik }
  icon: old-king
  tint: ochre
  rank: 1
  marks:
    60:
      effects: self hidden 1
      text:
        en: He steps into the rock, and out of it somewhere else.
        pl: Wchodzi w skałę i wychodzi z niej gdzie indziej.
    25:
      effects: self inspired 2; self exposed 2
      text:
        en: He shuts his book, and for the first time stops counting.
        pl: Zamyka księgę i po raz pierwszy przestaje liczyć.
  body: [8, 4, 9, 6, 7]
  mind: [7, 7, 6, 9, 10]
  education: 8
  skills: { melee: 12, rites: 10, command: 10, insight: 10, composure: 9 }
  cards: [three-knocks, snuff-the-lamp, overtime, strike]
  talents: [already-dead, heavy-hand]
  gear: [pickaxe]
  text:
    en: An old foreman with a blue flame in his lamp. He has never cheated anyone of a minute, nor forgiven one.
    pl: Stary sztygar z błękitnym płomykiem w kaganku. Nikogo nie oszukał ani o minutę i nikomu minuty nie darował.
  notes:
    en: He knocks the roof down on those who bunch together, and works the rest until they drop. He keeps any bargain to the letter.
    pl: Na stojących w kupie spuszcza strop, a resztę zapędza do roboty, aż padną. Każdej umowy dotrzymuje co do słowa.
