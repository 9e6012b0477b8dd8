bell-of-alder-ford:
  name: { en: The Bell of Alder Ford, pl: Dzwon z Olszowego Brodu }
  pages:
    truth:
      name: { en: For the GM, pl: Dla MG }
      text:
        en: |
          An adventure for one evening and four new heroes: @[heroes/halszka], @[heroes/kuna], @[heroes/ambrozy] and @[heroes/wierzba], travelling as @[parties/mercenaries]. Keep @[journal/reference] at hand. A test without a MIS is average.

          # What happened

          A hundred years ago a wedding cart overturned in the ford, and the bride, Jagna, drowned with all her groomsmen. Ever since, the village has rung its bell at dusk. As long as Jagna hears it, she believes that the wedding is waiting for her, and lies still.

          Two nights ago a band of deserters came for the village's grain. Bartosz, the reeve, met them alone and bought them off with the bell, which a gun-founder will pay well for. He took out the clapper so that nobody would wake, and hid it in his flour bin. He does not believe old wives' tales.

          Last night nobody rang. In the morning the ferryman was dead, and his hut was wet to the rafters.

          # The evening

          | Scene | Time | What it teaches
          | The Silent Tower | 40 minutes | tests and Animusz
          | The Causeway | 40 minutes | fatigue, and cards in a short fight
          | The Tar Kiln | 60 minutes | stances, recharge and fortune
          | The Ford at Dusk | 40 minutes | stress, and ways round a fight

          A failed test never stops the story; it costs time, strain or goodwill, and its link charges the cost by itself. Open @[trackers/dusk] and show it to the players: it counts the hours that they lose. The heroes will not sleep before the end, so tell them that their Animusz has to last. With three heroes, take two minions out of each fight; with five, add two.

          The opponents already stand on the maps, so drag in only the heroes. Those who lie in wait are hidden. When the heroes reach a chest, press **Open to players** on its sheet.
        pl: |
          Przygoda na jeden wieczór dla czworga początkujących bohaterów. W drogę ruszają @[heroes/halszka], @[heroes/kuna], @[heroes/ambrozy] i @[heroes/wierzba], jako @[parties/mercenaries]. Miej pod ręką @[journal/reference]. Test bez podanej MIS jest przeciętny.

          # Jak było naprawdę

          Sto lat temu na brodzie wywrócił się wóz weselny. Utonęła panna młoda, Jagna, a z nią wszyscy drużbowie. Od tamtej pory wieś co dzień dzwoni o zmierzchu. Dopóki Jagna słyszy dzwon, wierzy, że ze ślubem na nią czekają, i leży spokojnie.

          Przedwczoraj w nocy po zboże przyszli dezerterzy. Sołtys Bartosz wyszedł do nich sam i wykupił się dzwonem, za który ludwisarz dobrze zapłaci. Żeby nikogo nie zbudzić, wyjął serce i schował je u siebie w skrzyni z mąką. W babskie gadanie nie wierzy.

          Wczoraj nikt nie dzwonił. Rano przewoźnik nie żył, a jego chata była mokra po samą strzechę.

          # Plan wieczoru

          | Scena | Czas | Czego uczy
          | Niema dzwonnica | 40 minut | testów i Animuszu
          | Grobla | 40 minut | zmęczenia i kart w krótkiej walce
          | Smolarnia | 60 minut | postaw, ładowania i szczęścia
          | Bród o zmierzchu | 40 minut | stresu i tego, że nie zawsze trzeba się bić

          Nieudany test nigdy nie zatrzymuje opowieści. Kosztuje czas, siły albo czyjąś życzliwość, a odnośnik sam nalicza ten koszt. Otwórz licznik @[trackers/dusk] i pokaż go graczom: odmierza stracone godziny. Bohaterowie nie prześpią się przed końcem, więc uprzedź graczy, że Animuszu musi im starczyć na cały dzień. Przy trojgu bohaterach usuń z każdej walki dwóch pachołków, przy pięciorgu dodaj dwóch.

          Przeciwnicy stoją już na mapach, więc wystarczy przeciągnąć tam bohaterów. Ci, którzy czekają w zasadzce, są ukryci. Gdy bohaterowie dobiorą się do jakiejś skrzyni, kliknij na jej karcie **Otwórz dla graczy**.
    village:
      name: { en: The Silent Tower, pl: Niema dzwonnica }
      text:
        en: |
          Map: @[scenes/alder-ford]. The heroes come by the road from the west, where @[adventure/reeves-notice]{a notice} is nailed to a willow.

          > Twenty roofs, a wooden belfry and a river the colour of strong beer. It is barely morning, yet the women are loading carts. On every doorstep lies a line of salt. Up to the nearest of them, out of the river, runs a trail of wet footprints.

          The village has collected forty pennies for whoever brings the bell back before dusk. **Bartosz**, a heavy, tired man with flour on his sleeves, makes the offer as if he hoped to be refused. [[/test persuasion fail="Dusk +1"]] raises it to sixty. Ask how the heroes will share it; if they argue, [[/effect tension +1]].

          Let each hero follow one lead.

          - **The belfry.** Sledge tracks lead over the ford and into the marsh. [[/test awareness]]: the rope was untied, not cut, and there is a floury handprint on the ladder. [[/test craft mis=2]]: nobody could lower a bell in silence without first taking out the clapper.
          - **The ferryman's hut.** He lies face down under his blanket. [[/test medicine]]: he drowned in his own bed. Whoever turns him over makes [[/test composure mis=2 fail="stress +1"]].
          - **Old Dobra, the bell-ringer.** She tells of the wedding, but has forgotten the bride's name. [[/test lore fail="Dusk +1"]] finds it on @[adventure/empty-grave]{a worn grave} with nobody in it: Jagna. She gives the heroes a @[gear/salt].
          - **The reeve.** [[/test insight mis=4 hidden]]: he is more ashamed than afraid. Faced with the handprint, or with [[/test intimidation mis=4 fail="tension +1"]], he confesses and opens @[stores/flour-bin]{the flour bin}, where the **clapper** is.

          If the heroes take the job without squeezing the poorest for more, [[/effect party fortune +2]].
        pl: |
          Mapa: @[scenes/alder-ford]. Bohaterowie nadchodzą drogą od zachodu, przy której ktoś przybił do wierzby @[adventure/reeves-notice]{ogłoszenie}.

          > Dwadzieścia strzech, drewniana dzwonnica i rzeka koloru ciemnego piwa. Ledwie świta, a kobiety już ładują wozy. Na każdym progu usypano sól. Do najbliższego, prosto z rzeki, prowadzą mokre ślady bosych stóp.

          Wieś uzbierała czterdzieści groszy dla tego, kto przed zmierzchem przywiezie dzwon. **Bartosz**, ciężki, niewyspany chłop z mąką na rękawach, składa tę propozycję tak, jakby liczył na odmowę. [[/test Perswazja porażka="Zmierzch +1"]] podbija stawkę do sześćdziesięciu. Zapytaj, jak bohaterowie się podzielą. Jeśli się pokłócą: [[/efekt niepokój +1]].

          Niech każdy pójdzie za jednym tropem.

          - **Dzwonnica.** Ślady sań wiodą przez bród na mokradła. [[/test Czujność]]: sznur odwiązano, a nie przecięto, na drabinie zaś została mączna odbitka dłoni. [[/test Rzemiosło mis=2]]: dzwonu nie da się spuścić po cichu, jeśli wpierw nie wyjmie się serca.
          - **Chata przewoźnika.** Gospodarz leży pod derką, twarzą w dół. [[/test Medycyna]]: utopił się we własnym łóżku. Kto go odwraca, zdaje [[/test Opanowanie mis=2 porażka="stres +1"]].
          - **Stara Dobra, dzwonniczka.** Opowie o weselu, ale imienia panny młodej nie pamięta. [[/test Dawne dzieje porażka="Zmierzch +1"]] pozwalają je odczytać z @[adventure/empty-grave]{zatartego nagrobka} nad pustą mogiłą: Jagna. Na drogę staruszka daje @[gear/salt]{mieszek soli}.
          - **Sołtys.** [[/test Znajomość ludzi mis=4 ukryty]]: więcej w nim wstydu niż strachu. Gdy usłyszy o śladzie dłoni albo podziała [[/test Zastraszanie mis=4 porażka="niepokój +1"]], przyzna się i otworzy @[stores/flour-bin]{skrzynię z mąką}, w której leży **serce dzwonu**.

          Jeśli bohaterowie wezmą robotę, nie wyciskając z biedoty ostatniego grosza: [[/efekt drużyna szczęście +2]].
    causeway:
      name: { en: The Causeway, pl: Grobla }
      text:
        en: |
          Map: @[scenes/causeway]. The heroes start on the logs to the west.

          > The road becomes a path, and the path a row of rotten logs. Alders stand in black water on both sides. Something has been keeping pace with you for a while, and it is not troubling to hide.

          One hero leads with [[/test tracking fail="party fatigue +1; Dusk +1"]] or [[/test survival fail="party fatigue +1; Dusk +1"]]. A failure is an hour of wandering.

          Where the logs have sunk, everyone makes [[/test athletics mis=2 fail="fatigue +1"]]; a rope counts as help. Whoever fails goes in to the armpits, and someone must pull them out with [[/test strength mis=4 fail="Dusk +1"]], or leave a boot and a piece of gear to the bog.

          # Wolves

          The deserters' horse broke a leg here, and what is left of it has guests: @[encounters/wolves]. With [[/test awareness fail="exposed 1"]] the heroes see them while they are still far. This is a short fight for learning the cards. The pack flees when half of it is down, or from a flame and [[/test intimidation mis=4 fail="exposed 1"]].

          @[forecast/wolves]

          # The hut on the stump

          If the heroes are hurt or lost, they come upon the @[opponents/bog-witch]. She tends their wounds, [[/effect heal 4]], or tells the bride's name, or says "a bell has a tongue, and yours has lost it". Each favour costs one hero a happy memory: ask which, and [[/effect stress +2]].

          Heroes who would rather take than trade learn what she keeps under the stump, and face @[encounters/bog]. Warn them once.

          @[forecast/bog]
        pl: |
          Mapa: @[scenes/causeway]. Bohaterowie zaczynają na balach po zachodniej stronie.

          > Droga zmienia się w ścieżkę, a ścieżka w rząd przegniłych bali. Po obu stronach olchy stoją w czarnej wodzie. Od dłuższej chwili coś dotrzymuje wam kroku i nawet nie próbuje się kryć.

          Jeden z bohaterów prowadzi: [[/test Tropienie porażka="drużyna zmęczenie +1; Zmierzch +1"]] albo [[/test Sztuka przetrwania porażka="drużyna zmęczenie +1; Zmierzch +1"]]. Porażka to godzina błądzenia.

          Tam, gdzie bale się zapadły, wszystkich czeka [[/test Atletyka mis=2 porażka="zmęczenie +1"]]; lina liczy się jak pomoc. Kto nie zda, wpada po pachy. Trzeba go wyciągnąć, [[/test Siła mis=4 porażka="Zmierzch +1"]], inaczej bagno zatrzyma but i coś z ekwipunku.

          # Wilki

          Koń dezerterów złamał tu nogę, a przy tym, co z niego zostało, ucztują goście: @[encounters/wolves]. [[/test Czujność porażka="odsłonięcie 1"]] pozwala dostrzec ich z daleka. To krótka walka, w sam raz na naukę kart. Wataha ucieka, gdy straci połowę swoich. Przepłoszy ją też ogień i [[/test Zastraszanie mis=4 porażka="odsłonięcie 1"]].

          @[forecast/wolves]

          # Chatka na pniu

          Poranieni lub zagubieni bohaterowie trafią na @[opponents/bog-witch]{jędzę z mokradeł}. Może opatrzyć każdemu rany, [[/efekt leczenie 4]], zdradzić imię panny młodej albo mruknąć: „Bez serca to i dzwon nie zapłacze”. Za każdą przysługę bierze od kogoś jedno dobre wspomnienie. Zapytaj gracza, które: [[/efekt stres +2]].

          Kto woli brać, niż płacić, dowie się, co jędza trzyma pod pniem. Do walki stają: @[encounters/bog]. Ostrzeż graczy, ale tylko raz.

          @[forecast/bog]
    kiln:
      name: { en: The Tar Kiln, pl: Smolarnia }
      text:
        en: |
          Map: @[scenes/tar-kiln]. The heroes come along the logs from the west.

          > On a dry hump among the reeds smoulders a tar kiln. Men in the rags of a uniform are boiling something that used to be a harness. The bell sits on a sledge, and a very large man is standing over it, trying the weight of his flail.

          Here are @[encounters/standard]. Without a horse they cannot move the bell whole, so they are about to break it up. The crossbowman is on the roof, far from the path; the others are near the fire.

          @[forecast/standard]

          - **Creeping up.** The clumsiest hero rolls [[/test stealth vs awareness]] against the crossbowman. On a win, select the deserters: [[/effect exposed 1]].
          - **Talking.** Rook wants food and a way home for his men. An honest offer and [[/test persuasion mis=5 pass="party fortune +1"]] win the bell; a clever lie needs [[/test deceit vs insight]]. If either fails, the fight starts with everyone engaged.
          - **Fighting.** This is the hard fight of the evening, and a hero may well go down. Remind the players of fortune, and of the red faces. Kicking over the tar barrel takes a turn and [[/test strength fail="burning 1"]], and catches two enemies: [[/effect shaken 2]].

          # Afterwards

          Any survivor laughs at the word theft: "Your reeve held the ladder." He adds that the bell has no clapper. If the beaten are spared, [[/effect party fortune +2]], and two of them will help to pull; if prisoners are killed, [[/effect tension +3]]. By the hut stands @[stores/company-chest]{the company's chest}, with @[adventure/founders-order]{the gun-founder's order} in it.

          If the heroes lose, they wake tied to the sledge with 3 Life each. Rook has seen wet footprints round his camp, and wants to know what he has bought. He lets them take it back.
        pl: |
          Mapa: @[scenes/tar-kiln]. Bohaterowie nadchodzą po balach od zachodu.

          > Na suchym garbie pośród trzcin dymi mielerz. Ludzie w strzępach mundurów gotują coś, co było kiedyś uprzężą. Dzwon stoi na saniach, a nad nim bardzo duży człowiek waży w rękach cep.

          W obozie są: @[encounters/standard]. Bez konia nie ruszą dzwonu w całości, więc właśnie zabierają się do rozbijania. Kusznik siedzi na dachu, daleko od ścieżki. Reszta trzyma się blisko ognia.

          @[forecast/standard]

          - **Podchody.** Najmniej zwinny bohater rzuca przeciw kusznikowi: [[/test Skradanie vs Czujność]]. Jeśli wygra, zaznacz dezerterów: [[/efekt odsłonięcie 1]].
          - **Układy.** Gawron chce dla swoich ludzi jedzenia i drogi do domu. Do odzyskania dzwonu wystarczy uczciwa oferta i [[/test Perswazja mis=5 sukces="drużyna szczęście +1"]] albo zręczna bajka i [[/test Łgarstwo vs Znajomość ludzi]]. Po porażce walka zaczyna się od razu w zwarciu.
          - **Walka.** To najcięższe starcie wieczoru i ktoś z bohaterów może paść. Przypomnij graczom o szczęściu i o czerwonych stronach kart. Beczkę smoły da się przewrócić kosztem tury, [[/test Siła porażka="podpalenie 1"]]. Smoła dosięga dwóch wrogów: [[/efekt wstrząs 2]].

          # Po wszystkim

          Na słowo „kradzież” każdy, kto przeżył, parska śmiechem: „Wasz sołtys sam trzymał drabinę”. Dodaje też, że dzwon nie ma serca. Za darowanie życia pokonanym: [[/efekt drużyna szczęście +2]], a dwóch z nich pomoże ciągnąć sanie. Za dobicie jeńców: [[/efekt niepokój +3]]. Pod chatą stoi @[stores/company-chest]{skrzynia chorągwi}, a w niej leży @[adventure/founders-order]{zamówienie ludwisarza}.

          Jeśli bohaterowie przegrają, budzą się przywiązani do sań, każdy z 3 Punktami Życia. Gawron znalazł wokół obozu mokre ślady i chce wiedzieć, co właściwie kupił. Gdy się dowie, sam każe im to zabrać.
    ford:
      name: { en: The Ford at Dusk, pl: Bród o zmierzchu }
      text:
        en: |
          Map: @[scenes/alder-ford] again, with the heroes in the middle of the ford. Reveal the drowned as you read.

          The way back takes all afternoon: [[/effect Dusk +2]]. Everyone who pulls makes [[/test endurance fail="fatigue +2"]]; this is the moment for the party's ability. Let the heroes dress their wounds on the way.

          > The sun touches the reeds just as the sledge sticks in the middle of the ford. Across the water the whole village is watching. Then the river goes smooth, and heads rise out of it, two by two, with ribbons in their hats. Last comes a girl in a green wreath. "Why have they stopped ringing?" she asks. "Am I too late?"

          Everyone makes [[/test composure fail="stress +2"]]. In the water stand @[encounters/ford]. They want to take the heroes along as guests. If Dusk is full, switch on @[circumstances/darkness].

          @[forecast/ford]

          The fight ends as soon as one of these is done:

          - **Ring the bell.** Hanging the clapper takes a turn and [[/test craft mis=2 fail="stress +1"]]; then anyone can ring. Without it, a hero must beat the bell with a weapon, [[/test strength mis=4 pass="Tolling +1" fail="fatigue +1"]], until @[trackers/tolling] is full, so show it. Bartosz will wade out with the clapper if someone calls on him with [[/test command mis=4]].
          - **Tell her the truth.** Called by her name, Jagna listens. It takes two passes of [[/test persuasion mis=4 fail="stress +1"]] or [[/test rites mis=4 fail="stress +1"]], and the players' own words, to tell her that her groom waited all his life and lies on the other bank. She goes to him, and the bell is never needed again.
          - **Put them down.** They sink, until tomorrow's dusk.

          # The reckoning

          The village pays out of @[stores/village-purse]{a knotted kerchief}, and Dobra adds a ribbon that the river has left on the bank. What becomes of Bartosz, who saved the winter's grain and killed the ferryman by it, depends on what the heroes choose to tell. Award 6 experience each, and 1 more if Jagna is at rest.

          The gun-founder, meanwhile, has already sold the cannon, to a robber knight who has paid in advance. The story goes on in @[campaign/toll-at-crooked-tower].
        pl: |
          Mapa: znowu @[scenes/alder-ford], z bohaterami pośrodku brodu. Topielców odkryj podczas czytania.

          Powrót zajmuje całe popołudnie: [[/efekt Zmierzch +2]]. Kto ciągnie sanie, zdaje [[/test Hart ciała porażka="zmęczenie +2"]]. To dobra chwila na zdolność drużyny. Pozwól bohaterom opatrzyć po drodze rany.

          > Słońce dotyka trzcin akurat wtedy, gdy sanie grzęzną pośrodku brodu. Z drugiego brzegu patrzy cała wieś. Nagle rzeka się wygładza i wynurzają się z niej głowy, para za parą, ze wstążkami u czapek. Na końcu idzie dziewczyna w zielonym wianku. „Czemu przestali dzwonić?”, pyta. „Spóźniłam się?”

          Każdy zdaje [[/test Opanowanie porażka="stres +2"]]. W wodzie stoją: @[encounters/ford]. Chcą zabrać bohaterów na wesele. Jeśli licznik Zmierzchu jest pełny, włącz @[circumstances/darkness].

          @[forecast/ford]

          Walka kończy się, gdy tylko uda się jedno z trojga:

          - **Zadzwonić.** Zawieszenie serca to tura i [[/test Rzemiosło mis=2 porażka="stres +1"]]; potem dzwonić może każdy. Bez serca trzeba walić w dzwon bronią, [[/test Siła mis=4 sukces="Dzwonienie +1" porażka="zmęczenie +1"]], aż zapełni się licznik @[trackers/tolling]; pokaż go graczom. Bartosz wejdzie z sercem do wody, jeśli ktoś na niego huknie: [[/test Dowodzenie mis=4]].
          - **Powiedzieć jej prawdę.** Zawołana po imieniu, Jagna słucha. Niech gracze własnymi słowami wytłumaczą jej, że narzeczony czekał całe życie i leży na drugim brzegu. Potrzeba dwóch zdanych testów: [[/test Perswazja mis=4 porażka="stres +1"]] lub [[/test Gusła mis=4 porażka="stres +1"]]. Jagna odchodzi do niego i dzwon nie będzie już potrzebny.
          - **Pokonać ich.** Idą na dno. Do jutrzejszego zmierzchu.

          # Rachunki

          Wieś płaci z @[stores/village-purse]{węzełka}, a Dobra dokłada wstążkę, którą rzeka zostawiła na brzegu. Co będzie z Bartoszem, który ocalił zboże na zimę i zgubił przez to przewoźnika, zależy od tego, ile bohaterowie zechcą powiedzieć. Przyznaj każdemu 6 punktów doświadczenia i jeszcze 1, jeśli Jagna zaznała spokoju.

          Tymczasem ludwisarz zdążył już sprzedać armatę. Kupił ją pewien raubritter i zapłacił z góry. Ciąg dalszy: @[campaign/toll-at-crooked-tower].

reeves-notice:
  name: { en: The Reeve's Notice, pl: Ogłoszenie sołtysa }
  text:
    en: |
      > **TO ALL WHO PASS.** Persons unknown have made off with our bell. Whoever brings it back BEFORE DUSK shall have forty pennies and a hot supper. After dusk do not trouble yourselves.

      > Bartosz, reeve of Alder Ford, his mark

      Below, in charcoal and another hand: **do not sleep near the water.**
    pl: |
      > **DO WSZYSTKICH PRZECHODZĄCYCH.** Nieznani sprawcy zabrali nam dzwon. Kto go odwiezie PRZED ZMIERZCHEM, dostanie czterdzieści groszy i ciepłą wieczerzę. Po zmierzchu proszę się nie fatygować.

      > Bartosz, sołtys Olszowego Brodu, krzyżyk własną ręką

      Niżej, węglem i innym pismem: **nie śpijcie nad wodą.**

empty-grave:
  name: { en: Two Gravestones, pl: Dwa nagrobki }
  text:
    en: |
      On the older stone, under the moss:

      > Here should lie **JAGNA**, who set out for her wedding. We are keeping her place.

      On the one beside it, cut fifty years later:

      > **MACIEJ**, bell-ringer. He did not miss one evening.
    pl: |
      Na starszym kamieniu, pod mchem:

      > Tu winna leżeć **JAGNA**, co wyjechała do ślubu. Trzymamy jej miejsce.

      Na sąsiednim, wykutym pięćdziesiąt lat później:

      > **MACIEJ**, dzwonnik. Nie opuścił ani jednego wieczoru.

founders-order:
  name: { en: The Gun-founder's Order, pl: Zamówienie ludwisarza }
  text:
    en: |
      > Wanted, six hundredweight of good bronze, in any shape. I shall not ask what it used to be. Bring it to the back gate, and bring it by the new moon, for my customer is not a man who can be asked to wait.

      > Idzi, master founder at Greenstone

      The word **wait** has been underlined until the pen went through.
    pl: |
      > Kupię sześć cetnarów dobrego spiżu, w dowolnym kształcie. Nie będę pytał, czym był przedtem. Przywieźć pod tylną bramę, i to przed nowiem, bo mój klient nie z tych, którym można kazać czekać.

      > Idzi, mistrz ludwisarski w Zielonej Skale

      Słowo **czekać** podkreślano tak długo, aż pióro przebiło papier.
