# Attributes are in the order of heroes.yml. `notes` tells the GM how the opponent fights.
deserter:
  name: { en: Deserter, pl: Dezerter }
  icon: light-helm
  tint: rust
  minion: true
  body: [6, 4, 5, 4, 4]
  mind: [4, 3, 3, 4, 3]
  skills: { melee: 8 }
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
  minion: true
  body: [4, 5, 4, 6, 6]
  mind: [4, 3, 3, 4, 3]
  skills: { shooting: 8 }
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
  cards: [strike, overhead-blow, shield-bash, battle-cry, guard]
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
  skills: { melee: 8, brawling: 8 }
  cards: [strike, reaping-swing, bear-hug]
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
  rank: 2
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
  body: [8, 5, 7, 4, 5]
  mind: [4, 6, 5, 7, 4]
  education: 5
  skills: { melee: 10, athletics: 8, riding: 7, intimidation: 8, composure: 7, endurance: 8 }
  cards: [strike, overhead-blow, reaping-swing, headlong-charge, cold-stare, last-stand]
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
  skills: { melee: 5, stealth: 7 }
  cards: [strike, shove]
  gear: [knife]
  stance: reckless
  money: 1
  text:
    en: One is a nuisance in the henhouse. Nobody has ever seen one.
    pl: Jeden to najwyżej kłopot w kurniku. Tylko że nikt nigdy nie widział jednego.
  notes:
    en: They come by the dozen, and scatter once they no longer outnumber the heroes.
    pl: Chodzą tuzinami. Pierzchają, gdy tylko stracą przewagę liczebną.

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
  rank: 2
  marks:
    60:
      effects: self hidden 1
      text:
        en: She melts into the shimmer above the rye.
        pl: Rozpływa się w drżącym nad żytem powietrzu.
    30:
      effects: self inspired 2
      text:
        en: The sun stands still overhead.
        pl: Słońce staje w miejscu.
  body: [6, 8, 6, 5, 6]
  mind: [5, 9, 5, 8, 6]
  skills: { fencing: 9, melee: 8, rites: 9, intimidation: 8 }
  cards: [strike, sunstroke, hamstring, reaping-swing, dread-wail]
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
      effects: self guarded 2
      text:
        en: The bog rises around her.
        pl: Bagno podnosi się wokół niej.
    30:
      effects: self heal 8
      text:
        en: She bites through a knot and takes back a year that someone owed her.
        pl: Przegryza supeł i odbiera rok życia, który ktoś był jej winien.
  body: [3, 4, 5, 5, 6]
  mind: [6, 9, 4, 8, 8]
  education: 2
  skills: { rites: 10, herbalism: 9, insight: 9, composure: 8 }
  cards: [evil-eye, knot-the-breath, call-the-mist, i-know-what-you-did, strike]
  talents: [old-formulas, knock-on-wood]
  gear: [cudgel, heavy-cloak, herb-pouch]
  money: 14
  text:
    en: She gives fair measure, and always asks for something that you did not know you would miss.
    pl: Mierzy uczciwie, a w zamian zawsze chce czegoś, czego brak odczujesz dopiero później.
  notes:
    en: She would rather bargain. In a fight she calls the mist and curses from behind it.
    pl: Woli się targować. Przyparta do muru woła mgłę i zza niej rzuca uroki.
