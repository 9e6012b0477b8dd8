long-shift:
  name: { en: The Long Shift, pl: Długa szychta }
  pages:
    truth:
      name: { en: For the GM, pl: Dla MG }
      text:
        en: |
          The third and last evening, for four heroes who have spent the experience of @[campaign/toll-at-crooked-tower]. After two days on the barge they reach Greenstone rested, with Idzi, Dorota and the cannon.

          # What happened

          The copper under Greenstone belongs to the Treasurer, who was there before the town. The first miners made a bargain with him: he holds up the roof, and they work from the time that they go down until he rings his bell. In three hundred years he has never rung late.

          Nine days ago he reached for the rope, and there was no bell. So the shift has not ended. Thirty men are still hewing, asleep on their feet, and he keeps them alive because a dead man would be leaving early. He takes no pleasure in it. He simply cannot see any way round the wording.

          No other bell will do: it must be the same bronze. And when it has rung he will want the thief, to work off nine days for each of thirty men. Idzi would not last the first week.

          # The evening

          | Scene | Time | What it teaches
          | Greenstone | 30 minutes | buying, and asking the right people
          | The Night of the Casting | 50 minutes | a large mob, and work under attack
          | The Old Gallery | 45 minutes | conditions, and coming prepared
          | The End of the Shift | 60 minutes | a boss, and a debt

          The heroes sleep once, while the bell cools. With three heroes, take a third of the minions out of each fight; with five, add a third.
        pl: |
          Trzeci i ostatni wieczór, dla czworga bohaterów, którzy wydali już doświadczenie z przygody @[campaign/toll-at-crooked-tower]. Po dwóch dniach na szkucie docierają wypoczęci do Zielonej Skały, a z nimi Idzi, Dorota i armata.

          # Jak było naprawdę

          Miedź pod Zieloną Skałą należy do Skarbnika, który był tu przed miastem. Pierwsi gwarkowie zawarli z nim umowę: on trzyma strop, a oni pracują od zjazdu, aż uderzy w swój dzwon. Przez trzysta lat nie spóźnił się ani razu.

          Dziewięć dni temu sięgnął po sznur, a dzwonu nie było. Szychta więc się nie skończyła. Trzydziestu ludzi wciąż rąbie, śpiąc na stojąco, a on trzyma ich przy życiu, bo umrzeć to jakby wyjść przed czasem. Wcale go to nie cieszy. Po prostu nie widzi, jak obejść umowę.

          Inny dzwon się nie nada: spiż musi być ten sam. A kiedy już zadzwoni, Skarbnik upomni się o złodzieja, żeby odrobił po dziewięć dni za każdego z trzydziestu. Idzi nie przeżyłby pierwszego tygodnia.

          # Plan wieczoru

          | Scena | Czas | Czego uczy
          | Zielona Skała | 30 minut | zakupów i pytania właściwych ludzi
          | Noc odlewu | 50 minut | dużej zgrai i pracy pod ciosami
          | Stary chodnik | 45 minut | stanów i tego, że warto się przygotować
          | Koniec szychty | 60 minut | walki z bossem i spłacania długów

          Bohaterowie śpią raz, gdy stygnie dzwon. Przy trojgu usuń z każdej walki jedną trzecią pachołków, przy pięciorgu tyleż dodaj.
    town:
      name: { en: Greenstone, pl: Zielona Skała }
      text:
        en: |
          > You feel the town before you see it: a steady beat that comes up through the bottom of the barge. Thirty picks, all in time. At the pithead the women sit in a row, each with a dinner tied in a cloth. They bring a fresh one every day. They look at the cannon, and then they look at Idzi.

          The miners' guild offers two hundred pennies for the men. First someone must keep the crowd off the only master founder in town: [[/test command mis=4 fail="party stress +1"]] or [[/test persuasion mis=4 fail="party stress +1"]]. Ask whether the heroes tell what he did. If they disagree, [[/effect tension +2]].

          There is time until nightfall for one errand each, and for the @[stores/armourer]{armourer} and the @[stores/apothecary]{apothecary}.

          - **The guildhall.** [[/test lore fail="fatigue +1"]] turns up @[adventure/the-bargain]{the bargain}; a failure takes until dark to do it. Let the players find the way out in it by themselves.
          - **Blind Tekla, who sorts the ore.** She talks to anyone who keeps up with her, [[/test carousing fail="fatigue +2"]], and teaches them @[adventure/pit-rhyme]{the children's rhyme}.
          - **The pithead.** The main shaft closed like a mouth, which leaves the old gallery. Five men have tried it. [[/test medicine]] on what was pulled back up on the rope: it is a boot with a foot in it, and both are stone.
          - **The foundry.** [[/test craft pass="Melt +1"]] gets the furnace ready, and shows that the bronze is thirty pounds short. Idzi left that much in the slag heap, which has lately been warm. Little bare footprints go all round it.

          The women make up the weight with pans and wedding rings. If a hero adds something that they will miss, [[/effect party fortune +2]].
        pl: |
          > Miasto czuć, zanim je widać: równy stuk idzie przez dno szkuty. Trzydzieści kilofów, wszystkie do taktu. Przy szybie siedzą rzędem kobiety, każda z obiadem zawiązanym w chustkę. Co dzień przynoszą świeży. Patrzą na armatę, a potem patrzą na Idziego.

          Gwarectwo daje za swoich ludzi dwieście groszy. Najpierw jednak ktoś musi obronić przed tłumem jedynego mistrza ludwisarskiego w mieście: [[/test Dowodzenie mis=4 porażka="drużyna stres +1"]] albo [[/test Perswazja mis=4 porażka="drużyna stres +1"]]. Zapytaj, czy bohaterowie mówią, co zrobił. Jeśli nie są zgodni: [[/efekt niepokój +2]].

          Do zmroku każdy zdąży załatwić jedną sprawę. Otwarte mają też @[stores/armourer]{płatnerz} i @[stores/apothecary]{aptekarka}.

          - **Dom gwarectwa.** [[/test Dawne dzieje porażka="zmęczenie +1"]] pozwalają wygrzebać @[adventure/the-bargain]{umowę}; przy porażce schodzi na tym do nocy. Furtkę w jej treści niech gracze znajdą sami.
          - **Ślepa Tekla, która przebiera rudę.** Pogada z każdym, kto dotrzyma jej kroku, [[/test Mocna głowa porażka="zmęczenie +2"]], i nauczy go @[adventure/pit-rhyme]{dziecięcej wyliczanki}.
          - **Nadszybie.** Główny szyb zamknął się jak usta, został więc stary chodnik. Próbowało już pięciu. [[/test Medycyna]] nad tym, co wyciągnięto na linie: to but ze stopą w środku, jedno i drugie z kamienia.
          - **Ludwisarnia.** [[/test Rzemiosło sukces="Wytop +1"]] pozwala przygotować piec i odkryć, że brakuje trzydziestu funtów spiżu. Tyle Idzi zostawił w hałdzie żużlu, która ostatnio jest ciepła. Dookoła pełno śladów małych bosych stóp.

          Kobiety dopełniają wagę rondlami i obrączkami. Jeśli któryś z bohaterów dorzuci coś, czego będzie mu żal: [[/efekt drużyna szczęście +2]].
    casting:
      name: { en: The Night of the Casting, pl: Noc odlewu }
      text:
        en: |
          Map: @[scenes/foundry]. The heroes are inside. Ask how they have prepared: barring a door takes [[/test craft fail="fatigue +1"]], and holds it for two rounds.

          > By midnight the furnace is roaring, and Idzi has stopped shaking for the first time since you met him. Then the lamp over the door goes out. There is a sound like many people tiptoeing. Out in the yard the slag heap sighs, splits down the middle, and both halves stand up.

          Reveal @[encounters/foundry]. The goblins want the bronze, because it shines. The slag men only want to get into the mould with the rest of themselves, and do not notice who is in the way.

          @[forecast/foundry]

          Show @[trackers/melt]. Idzi and Dorota move it as each round ends. When it is full the metal runs, the goblins flee from the glare, and the fight is over.

          - **The bellows.** A turn and [[/test endurance pass="Melt +1" fail="fatigue +2"]].
          - **The skimming ladle.** A turn and [[/test craft mis=4 pass="Melt +2" fail="burning 1"]].
          - **Goblins at the furnace.** For each round that ends with any of them next to it, [[/effect Melt -1]]. Ten pennies flung on the floor keep them all busy for a round.
          - **The water butts.** There are three. A turn and [[/test strength fail="prone 1"]] empties one over a slag man: [[/effect damage 4]].
          - **Letting them in.** [[/test insight mis=4]] sees what the slag men want. If everyone stands aside they climb into the furnace, [[/effect Melt +3]], and the women can have their rings back.

          If the heroes lose, the town drives the goblins off, but the casting is cracked. It will ring once, badly, and every test to reason with the Treasurer takes a misfortune die.

          The bell cools until the next evening. Put Melt away, and let everyone sleep.
        pl: |
          Mapa: @[scenes/foundry]. Bohaterowie są w środku. Zapytaj, jak się przygotowali: zaparcie drzwi to [[/test Rzemiosło porażka="zmęczenie +1"]], a wytrzymają wtedy dwie rundy.

          > O północy piec huczy, a Idzi po raz pierwszy, odkąd go znacie, przestaje się trząść. Wtem gaśnie latarnia nad wrotami. Słychać coś, jakby bardzo wiele osób szło na palcach. Na podwórzu hałda żużlu wzdycha, pęka na dwoje i obie połowy wstają.

          Odkryj napastników: @[encounters/foundry]. Gobliny chcą spiżu, bo się błyszczy. Żużlaki chcą tylko trafić do formy razem z resztą siebie i nie zauważają, kto stoi im na drodze.

          @[forecast/foundry]

          Pokaż licznik @[trackers/melt]. Idzi i Dorota przesuwają go z końcem każdej rundy. Gdy się zapełni, metal spływa do formy, gobliny pierzchają przed blaskiem i jest po walce.

          - **Miechy.** Tura i [[/test Hart ciała sukces="Wytop +1" porażka="zmęczenie +2"]].
          - **Czerpak do żużlu.** Tura i [[/test Rzemiosło mis=4 sukces="Wytop +2" porażka="podpalenie 1"]].
          - **Gobliny przy piecu.** Za każdą rundę, po której choć jeden przy nim stoi: [[/efekt Wytop -1]]. Dziesięć groszy ciśniętych na posadzkę zajmie wszystkie na rundę.
          - **Beczki z wodą.** Są trzy. Tura i [[/test Siła porażka="powalenie 1"]] wystarczą, by wylać jedną na żużlaka: [[/efekt obrażenia 4]].
          - **Przepuścić je.** [[/test Znajomość ludzi mis=4]] podpowie, o co chodzi żużlakom. Jeśli wszyscy się odsuną, same wejdą do pieca, [[/efekt Wytop +3]], a kobiety odzyskają obrączki.

          Jeśli bohaterowie przegrają, gobliny przepędzi miasto, ale odlew wyjdzie pęknięty. Zadzwoni raz, i to fałszywie, a do każdego testu w rozmowie ze Skarbnikiem dojdzie kość pecha.

          Dzwon stygnie do następnego wieczoru. Odłóż licznik Wytopu i daj wszystkim się wyspać.
    gallery:
      name: { en: The Old Gallery, pl: Stary chodnik }
      text:
        en: |
          Map: @[scenes/old-gallery]. The heroes start at the shaft, to the west. Unless one of them carries a flame, switch on @[circumstances/darkness].

          Idzi comes too, and will not be argued with. Lowering the bell takes [[/test strength mis=4 fail="fatigue +2; Roof +1"]], and everyone follows it down with [[/test athletics mis=2 fail="damage 3"]]. Set @[trackers/roof] to hidden: the Treasurer does not hold up this part, and every loud noise tells on it, each round of a fight included.

          > The bell rides ahead of you in an ore tub, humming to itself. The props are furred with white. Where the gallery widens a man is standing with his arm across his face, and beyond him another. Somebody has carved them very well. Somewhere in the dark, a long way under the ground, a cock crows.

          Here are @[encounters/gallery]. The rats are hidden until they come.

          @[forecast/gallery]

          - **Bread for the rats.** For a ration they let the heroes be, and their squealing warns of the roof: show the tracker.
          - **The looking-glass.** A turn and [[/test dexterity fail="pinned 1"]] shows the basilisk its own face: [[/effect damage 8; stunned 2]]. The polished bell or the pool will do, with [[/test deceit mis=4 fail="pinned 1"]]. It falls for this only once.
          - **Creeping past.** It is asleep on its egg. Wrapping the bell takes [[/test craft fail="Roof +1"]], and then the clumsiest hero rolls [[/test stealth vs awareness fail="exposed 1"]].
          - **Shoring up.** A turn and [[/test craft mis=4 pass="Roof -2" fail="damage 2"]].

          In the side chamber to the north is @[stores/miners-niche]{the miners' niche}. If the basilisk dies, the five statues begin to cough, and four of them can walk: [[/effect party fortune +2]]. If the heroes lose, they stand there for a day, until Idzi finds the nerve to hold up the bell like a mirror. They go on with half their Life.
        pl: |
          Mapa: @[scenes/old-gallery]. Bohaterowie zaczynają przy szybie, po zachodniej stronie. Jeśli nikt nie niesie ognia, włącz @[circumstances/darkness].

          Idzi też schodzi i nie daje sobie tego wyperswadować. Opuszczenie dzwonu to [[/test Siła mis=4 porażka="zmęczenie +2; Strop +1"]], a potem wszystkich czeka [[/test Atletyka mis=2 porażka="obrażenia 3"]]. Ustaw licznik @[trackers/roof] jako ukryty. Tej części Skarbnik nie podtrzymuje, więc szkodzi jej każdy hałas, także każda runda walki.

          > Dzwon jedzie przed wami w wózku i nuci coś pod nosem. Stemple porosły białym futrem. Tam, gdzie chodnik się rozszerza, stoi człowiek i zasłania twarz ramieniem, a za nim drugi. Ktoś ich bardzo udatnie wyrzeźbił. Gdzieś w ciemności, głęboko pod ziemią, pieje kogut.

          Mieszkają tu: @[encounters/gallery]. Szczury są ukryte, dopóki nie nadbiegną.

          @[forecast/gallery]

          - **Chleb dla szczurów.** Za jedną porcję prowiantu dadzą bohaterom spokój, a ich pisk ostrzeże przed zawałem: pokaż licznik.
          - **Zwierciadło.** Tura i [[/test Zręczność porażka="unieruchomienie 1"]], a bazyliszek ogląda własne oblicze: [[/efekt obrażenia 8; ogłuszenie 2]]. Wystarczy też wypolerowany dzwon albo tafla wody i [[/test Łgarstwo mis=4 porażka="unieruchomienie 1"]]. Nabierze się tylko raz.
          - **Przekraść się.** Potwór śpi na jaju. Owinięcie dzwonu to [[/test Rzemiosło porażka="Strop +1"]], a potem najmniej zwinny bohater rzuca [[/test Skradanie vs Czujność porażka="odsłonięcie 1"]].
          - **Podstemplować.** Tura i [[/test Rzemiosło mis=4 sukces="Strop -2" porażka="obrażenia 2"]].

          W bocznej komorze na północy jest @[stores/miners-niche]{górniczy schowek}. Jeśli bazyliszek zginie, pięć posągów zaczyna kaszleć, a cztery z nich mogą nawet chodzić: [[/efekt drużyna szczęście +2]]. Jeśli bohaterowie przegrają, postoją tu dobę, aż Idzi zbierze się na odwagę i nadstawi dzwon jak lustro. Ruszają dalej z połową Punktów Życia.
    end:
      name: { en: The End of the Shift, pl: Koniec szychty }
      text:
        en: |
          Map: @[scenes/treasury]. The heroes come along the rails from the west. Put Roof away, and let them dress their wounds first.

          > The walls shine like the inside of a chalice. All round them men are swinging picks, with their eyes open and nine days of beard. In the middle stands an empty frame. Beyond it an old foreman sits at a desk by a small blue flame. He finishes the line that he is writing. "You are not on the list," he says. "But he is."

          Everyone makes [[/test composure mis=4 fail="stress +2"]]. The Treasurer will have the thief first and the bell afterwards, for that is the order in which they are entered. Idzi is willing. If the heroes let him go, the shift ends and nobody blames them aloud: [[/effect tension +4]].

          If they stand in the way, they face @[encounters/shift]. The hewers are somebody's husbands. One who goes down lives, unless a player says otherwise.

          @[forecast/shift]

          - **Ring the bell.** Hanging it takes two turns, [[/test strength mis=4 fail="fatigue +2"]] and [[/test craft fail="fatigue +1"]]. At the first stroke every hewer lies down and sleeps, and [[/effect Reckoning +2]].
          - **Dispute the account.** He hears any argument, even in mid-blow. Show @[trackers/reckoning]. Each new one takes a turn and [[/test persuasion mis=4 pass="Reckoning +1" fail="fatigue +2"]] or [[/test lore mis=4 pass="Reckoning +1" fail="fatigue +2"]]: the rings in the bronze, the knight's threats, who left the bell unguarded. A lie is [[/test deceit vs insight pass="Reckoning +1" fail="Reckoning -2"]].
          - **Hold him to the bargain.** It says that a debt may be shared among all who eat the mine's bread, and that is the whole town: less than a day each. A player who sees this needs no test, [[/effect Reckoning +3]].
          - **Put him down.** He comes apart into ore, and the roof has nobody to hold it. Everyone gets out, with [[/test athletics mis=4 fail="damage 4"]], and Greenstone is a town without a mine.

          When the Reckoning is full, he rules a line and blots it. If the heroes lose, he enters them for a week's work each, takes Idzi, and rings.

          # The reckoning

          > They come up into the dawn by twos, and thirty dinners are untied at once.

          @[stores/shift-wages]{The wages} are waiting at the pithead: the guild's two hundred pennies and, if the Treasurer still keeps his book, a lamp that nobody remembers bringing up. Award 6 experience each, and 2 more if all thirty live and Idzi with them.

          Ask each player where their hero is when the bells are next rung along the river, and what they think of the sound.
        pl: |
          Mapa: @[scenes/treasury]. Bohaterowie nadchodzą wzdłuż szyn od zachodu. Odłóż licznik Stropu i pozwól im najpierw opatrzyć rany.

          > Ściany lśnią jak wnętrze kielicha. Wszędzie dokoła ludzie machają kilofami, z otwartymi oczami i dziewięciodniowym zarostem. Pośrodku stoi puste jarzmo dzwonu. Za nim, przy błękitnym płomyku, siedzi nad księgą stary sztygar. Dopisuje linijkę do końca. „Was nie mam w spisie”, mówi. „Ale jego mam”.

          Każdy zdaje [[/test Opanowanie mis=4 porażka="stres +2"]]. Skarbnik chce najpierw złodzieja, a potem dzwonu, bo w takiej kolejności ma to zapisane. Idzi się zgadza. Jeśli bohaterowie go puszczą, szychta się kończy i nikt nie robi im głośno wyrzutów: [[/efekt niepokój +4]].

          Jeśli zastąpią drogę, staną przeciw nim: @[encounters/shift]. Rębacze to czyiś mężowie. Powalony przeżyje, chyba że gracz postanowi inaczej.

          @[forecast/shift]

          - **Zadzwonić.** Zawieszenie dzwonu to dwie tury: [[/test Siła mis=4 porażka="zmęczenie +2"]] i [[/test Rzemiosło porażka="zmęczenie +1"]]. Po pierwszym uderzeniu wszyscy rębacze kładą się i zasypiają, a do tego [[/efekt Rozliczenie +2]].
          - **Podważyć rachunek.** Skarbnik wysłucha każdego argumentu, nawet w pół ciosu. Pokaż licznik @[trackers/reckoning]. Każdy nowy argument to tura i [[/test Perswazja mis=4 sukces="Rozliczenie +1" porażka="zmęczenie +2"]] albo [[/test Dawne dzieje mis=4 sukces="Rozliczenie +1" porażka="zmęczenie +2"]]: obrączki w spiżu, groźby rycerza, to, kto zostawił dzwon bez dozoru. Kłamstwo to [[/test Łgarstwo vs Znajomość ludzi sukces="Rozliczenie +1" porażka="Rozliczenie -2"]].
          - **Trzymać go za słowo.** W umowie stoi, że dług wolno rozłożyć na wszystkich, którzy jedzą chleb z kopalni, czyli na całe miasto. Wypada niecały dzień na głowę. Gracz, który to zauważy, nie musi rzucać: [[/efekt Rozliczenie +3]].
          - **Pokonać go.** Rozsypuje się w rudę, a stropu nie ma już kto trzymać. Wszyscy zdążą uciec, [[/test Atletyka mis=4 porażka="obrażenia 4"]], ale Zielona Skała zostaje bez kopalni.

          Gdy Rozliczenie się zapełni, Skarbnik podkreśla rachunek i posypuje go piaskiem. Jeśli bohaterowie przegrają, wpisuje każdemu tydzień odrobku, zabiera Idziego i dzwoni.

          # Rachunki

          > Wychodzą dwójkami prosto w świt i trzydzieści chustek z obiadem rozwiązuje się naraz.

          Przy szybie czeka @[stores/shift-wages]{wypłata}: dwieście groszy od gwarectwa oraz, jeśli Skarbnik nadal prowadzi księgę, kaganek, którego nikt nie wynosił na górę. Przyznaj każdemu 6 punktów doświadczenia i jeszcze 2, jeśli przeżyło wszystkich trzydziestu, a z nimi Idzi.

          Zapytaj każdego z graczy, gdzie jest jego bohater, gdy nad rzeką znów odzywają się dzwony, i co sobie wtedy myśli.

the-bargain:
  name: { en: The Bargain, pl: Umowa }
  text:
    en: |
      A sheet of copper, green with age. The letters have been pressed into it with a fingernail.

      > **First.** I hold up the roof. You take the ore.

      > **Second.** The shift runs from the going down until my bell. Nobody leaves before it, and I keep nobody after.

      > **Third.** Whoever takes what is mine shall work off the loss, day for day.

      > **Fourth.** All who eat the mine's bread are one company, and what one of them owes, the rest may share.

      > **Fifth.** No whistling.
    pl: |
      Miedziana blacha, zielona ze starości. Litery wyciśnięto w niej paznokciem.

      > **Po pierwsze.** Ja trzymam strop. Wy bierzecie rudę.

      > **Po drugie.** Szychta trwa od zjazdu do mojego dzwonu. Przed nim nikt nie wyjdzie, po nim nikogo nie zatrzymam.

      > **Po trzecie.** Kto weźmie moje, odrobi stratę dzień za dzień.

      > **Po czwarte.** Wszyscy, co jedzą chleb z kopalni, są jedną kompanią, a co jeden winien, to reszta może między siebie rozebrać.

      > **Po piąte.** Nie gwizdać.

pit-rhyme:
  name: { en: The Pit Rhyme, pl: Górnicza wyliczanka }
  text:
    en: |
      > One for the rat, and give him your bread;

      > Two for the prop that is over your head;

      > Three for the cockerel, show him his face;

      > Four for the Old Man: stand, state your case.

      > Tell him no story and tell him no lie,

      > And up you go, up you go, up to the sky.
    pl: |
      > Raz – dla szczura skórka chleba,

      > Dwa – strop podeprzeć potrzeba,

      > Trzy – kogutowi lustro w oczy,

      > Cztery – Stary z księgą kroczy.

      > Mów mu prawdę, nie kręć wcale,

      > To zobaczysz dzień na skale.
