toll-at-crooked-tower:
  name: { en: The Toll at Crooked Tower, pl: Myto pod Krzywą Wieżą }
  pages:
    truth:
      name: { en: For the GM, pl: Dla MG }
      text:
        en: |
          The second evening, for four heroes who have spent the experience of @[campaign/bell-of-alder-ford]. It begins ten days later, with everyone rested, when a raftsman brings them @[adventure/dorotas-letter]{a letter}.

          # What happened

          Sir Dobiesław of Crooked Tower paid for a cannon with the last money that he had. When the bell from Alder Ford failed to arrive, Master Idzi the gun-founder lost his head, went down the mine at Greenstone by night, and came up with another. That was seven days ago, and nobody has come out of the mine since. Idzi cast the cannon and delivered it.

          The knight liked the cannon so well that he locked Idzi in the cellar to make five more, and now takes a bell from every village as toll. He is not greedy, only ruined: his tower leans further each spring, and however hard he squeezes the river, the chest stays empty. It has not occurred to him to ask his steward why.

          Idzi's daughter, **Dorota**, knows nothing of the bell. She knows that her father came home grey in the face on the night that the shift stayed down, and she wants to ask him about it.

          # The evening

          | Scene | Time | What it teaches
          | The Rye at Noon | 50 minutes | a boss, and a clock that is on your side
          | The Chain | 60 minutes | mobs, money and whom to shoot first
          | The Tower Yard | 70 minutes | using the ground, and what you have learnt

          Any of the three fights can be talked round. Heroes who fight them all should sleep before the tower, at the price of [[/effect Alarm +1]]. With three heroes, take two minions out of each fight; with five, add two.
        pl: |
          Drugi wieczór, dla czworga bohaterów, którzy wydali już doświadczenie z przygody @[campaign/bell-of-alder-ford]. Minęło dziesięć dni, wszyscy są wypoczęci, a flisak przynosi im @[adventure/dorotas-letter]{list}.

          # Jak było naprawdę

          Pan Dobiesław z Krzywej Wieży zapłacił za armatę ostatnimi pieniędzmi. Kiedy dzwon z Olszowego Brodu nie dojechał, ludwisarz Idzi stracił głowę, zjechał nocą do kopalni w Zielonej Skale i wrócił z innym. Było to siedem dni temu i od tamtej pory nikt z kopalni nie wyszedł. Idzi odlał, co trzeba, i dostarczył.

          Rycerzowi armata tak się spodobała, że zamknął Idziego w lochu, by odlał jeszcze pięć, a od każdej wsi bierze teraz w ramach myta dzwon. Nie jest chciwy, tylko zrujnowany. Wieża co wiosnę chyli się bardziej, a skrzynia świeci pustkami, choćby nie wiem jak łupił rzekę. Nie przyszło mu do głowy zapytać o to ekonoma.

          Córka Idziego, **Dorota**, nic nie wie o dzwonie. Wie tylko, że tej nocy, gdy szychta została na dole, ojciec wrócił do domu szary na twarzy. Chciałaby z nim o tym pomówić.

          # Plan wieczoru

          | Scena | Czas | Czego uczy
          | Żyto w południe | 50 minut | walki z bossem i gry na czas
          | Łańcuch | 60 minut | zgrai, pieniędzy i tego, w kogo strzelać najpierw
          | Dziedziniec wieży | 70 minut | korzystania z terenu i z tego, co się wie

          Każdą z trzech walk da się ominąć rozmową. Kto stoczy wszystkie, powinien przespać się przed wieżą, choć kosztuje to [[/efekt Larum +1]]. Przy trojgu bohaterach usuń z każdej walki dwóch pachołków, przy pięciorgu dodaj dwóch.
    rye:
      name: { en: The Rye at Noon, pl: Żyto w południe }
      text:
        en: |
          Map: @[scenes/rye-field]. The heroes come by the road from the west.

          > The rye stands higher than your heads, and not an ear of it moves. A dozen reapers are huddled in the shade of a pear tree, looking anywhere but at the field. Out there a young woman in a leather apron is walking round and round, talking, in a voice worn down to a thread. Something tall and white walks beside her, and listens.

          No village reaps at noon, but the steward has ordered it, and the Noon Wraith has come to see who dares. **Dorota** went in to fetch a child out. The reapers know the rule: the wraith asks about your trade, and as long as you have something new to tell her, she does not lift the sickle. Dorota has nearly got to the end of bronze.

          Show @[trackers/cloud]. One small cloud is on its way, and when it covers the sun the wraith is gone. It moves by itself as each round of a fight ends.

          - **Finding them.** Lights dance in the rye, and every one looks like the way. Whoever leads makes [[/test survival fail="party fatigue +1"]].
          - **Taking over the talk.** The heroes take turns, each on something that they know, and no skill twice: [[/test craft mis=4 pass="Cloud +1" fail="fatigue +2"]] or, for the same stakes, [[/test medicine mis=4 pass="Cloud +1" fail="fatigue +2"]]{Medicine}, [[/test art of war mis=4 pass="Cloud +1" fail="fatigue +2"]]{Art of War}, [[/test tracking mis=4 pass="Cloud +1" fail="fatigue +2"]]{Tracking}, [[/test lore mis=4 pass="Cloud +1" fail="fatigue +2"]]{Lore}, [[/test herbalism mis=4 pass="Cloud +1" fail="fatigue +2"]]{Herbalism} or any other. A player who tells her something true and curious earns a fortune die. At the third failure she is bored.
          - **Running for the shade.** She cannot enter it, though her lights can. Carrying Dorota there takes two passes of [[/test athletics mis=4 fail="fatigue +1"]].

          If she is bored, struck or run from, reveal the rest: @[encounters/rye]. The forecast is of a fight to the end, with no cloud and no shade.

          @[forecast/rye]

          # Under the pear tree

          Put Cloud away. Water and an hour's rest: [[/effect fatigue -2]]. If Dorota is still on her feet, [[/effect party fortune +2]]. She offers eighty pennies for her father, and has a barge waiting at the chain. The reapers, who cart the knight's grain, tell of a **postern** on the river side of the tower, and remark that the steward has built himself a stone house in town.
        pl: |
          Mapa: @[scenes/rye-field]. Bohaterowie nadchodzą drogą od zachodu.

          > Żyto stoi wyżej głów i nie drgnie w nim ani kłos. Tuzin żeńców kuli się w cieniu gruszy i patrzy wszędzie, byle nie na pole. A tam młoda kobieta w skórzanym fartuchu chodzi w kółko i mówi, mówi głosem zdartym do nitki. Obok idzie coś wysokiego i białego. Słucha.

          W południe się nie żnie, ale ekonom kazał, więc południca przyszła zobaczyć, kto śmie. **Dorota** weszła w zboże po czyjeś dziecko. Żeńcy znają zasadę: południca pyta o twój fach i dopóki masz jej coś nowego do powiedzenia, nie podnosi sierpa. Dorocie właśnie kończą się wiadomości o spiżu.

          Pokaż licznik @[trackers/cloud]. Nadciąga jeden mały obłok, a gdy zakryje słońce, południca zniknie. W walce licznik sam przesuwa się z końcem każdej rundy.

          - **Dotrzeć do nich.** W zbożu tańczą ogniki i każdy wygląda na właściwą drogę. Kto prowadzi, zdaje [[/test Sztuka przetrwania porażka="drużyna zmęczenie +1"]].
          - **Przejąć rozmowę.** Bohaterowie mówią po kolei, każdy o tym, na czym się zna, i nigdy dwa razy o tym samym: [[/test Rzemiosło mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]] lub, o tę samą stawkę, [[/test Medycyna mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]]{Medycyna}, [[/test Sztuka wojenna mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]]{Sztuka wojenna}, [[/test Tropienie mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]]{Tropienie}, [[/test Dawne dzieje mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]]{Dawne dzieje}, [[/test Zielarstwo mis=4 sukces="Obłok +1" porażka="zmęczenie +2"]]{Zielarstwo} albo cokolwiek innego. Gracz, który powie jej coś prawdziwego i ciekawego, dostaje kość szczęścia. Po trzeciej porażce południca się nudzi.
          - **Uciec w cień.** Ona tam nie wejdzie, za to ogniki owszem. Żeby donieść Dorotę pod gruszę, trzeba dwa razy zdać [[/test Atletyka mis=4 porażka="zmęczenie +1"]].

          Gdy południca się znudzi, oberwie albo zobaczy czyjeś plecy, odkryj resztę. Do walki stają: @[encounters/rye]. Prognoza dotyczy walki do końca, bez obłoku i bez cienia.

          @[forecast/rye]

          # Pod gruszą

          Odłóż licznik Obłoku. Woda i godzina odpoczynku: [[/efekt zmęczenie -2]]. Jeśli Dorota trzyma się jeszcze na nogach: [[/efekt drużyna szczęście +2]]. Za ojca daje osiemdziesiąt groszy, a przy łańcuchu czeka jej szkuta. Żeńcy, którzy wożą rycerzowi zboże, wspomną o **furcie** od strony rzeki, a przy okazji o tym, że ekonom postawił sobie w mieście kamienicę.
    chain:
      name: { en: The Chain, pl: Łańcuch }
      text:
        en: |
          Map: @[scenes/toll-chain]. The heroes come by the road from the west, or on the barge.

          > A chain as thick as a thigh sags from bank to bank. Two bells lie in the grass like drunks. Beside a striped pole stands a neat little man with a whip under his arm, and behind him a board with a great deal written on it. He has already counted you.

          The barge must pass, or there will be no way home for an old man and whatever else needs carrying. Show @[adventure/tariff]{the tariff} and @[trackers/alarm], which counts how much the tower has heard. A @[stores/pedlar]{pedlar} has been stuck at the jetty for three days, and is glad of custom.

          Here are @[encounters/chain].

          @[forecast/chain]

          - **Paying.** Let the players add it up. Whatever they make it, the steward makes it sixty; [[/test persuasion mis=4 fail="tension +1"]] halves that. With [[/test awareness]] a hero sees him put one coin in the chest and two in his boot.
          - **Lying.** The knight is expecting journeymen for the founder. Dorota looks the part, and the rest need [[/test deceit vs insight fail="Alarm +1"]] against the steward.
          - **Breaking in.** Past the dogs with [[/test stealth mis=4 fail="Alarm +1"]], and through the toll house door with [[/test sleight of hand fail="Alarm +1"]].
          - **Fighting.** The steward cracks his whip from behind his men. Knocking the pawl out of the capstan takes a turn and [[/test strength mis=4 fail="damage 2"]]: the chain runs out, and the bars catch all who stand next to it, [[/effect damage 4; prone 1]]. If anyone escapes up the road, [[/effect Alarm +2]].

          # The toll house

          In @[stores/toll-chest]{the toll chest} is today's take. Under it, found with [[/test awareness mis=2]] or offered by the steward for his life, is @[adventure/second-ledger]{a second ledger}.

          If the heroes lose, they are fined all their money and carted to the tower's cellar. They wake beside Idzi with half their Life, and their weapons are at the top of the stairs.
        pl: |
          Mapa: @[scenes/toll-chain]. Bohaterowie nadchodzą drogą od zachodu albo płyną szkutą.

          > Od brzegu do brzegu zwisa łańcuch gruby jak udo. W trawie leżą dwa dzwony, całkiem jak pijacy. Przy pasiastym szlabanie stoi schludny człowieczek z batem pod pachą, a za nim tablica, na której bardzo dużo napisano. Już was policzył.

          Szkuta musi przepłynąć, bo inaczej nie będzie czym odwieźć starego człowieka ani niczego cięższego. Pokaż @[adventure/tariff]{taryfę} i licznik @[trackers/alarm], który mierzy, ile usłyszano w wieży. Przy pomoście od trzech dni tkwi @[stores/pedlar]{kramarz} i cieszy się z każdego klienta.

          Myta pilnują: @[encounters/chain].

          @[forecast/chain]

          - **Zapłacić.** Niech gracze sami podliczą. Cokolwiek im wyjdzie, ekonomowi wychodzi sześćdziesiąt; [[/test Perswazja mis=4 porażka="niepokój +1"]] zbija to o połowę. [[/test Czujność]] pozwala zauważyć, że jedną monetę wrzuca do skrzyni, a dwie za cholewę.
          - **Zełgać.** Rycerz czeka na czeladników dla ludwisarza. Dorota wygląda jak trzeba, a resztę czeka [[/test Łgarstwo vs Znajomość ludzi porażka="Larum +1"]] przeciw ekonomowi.
          - **Włamać się.** Obok psów: [[/test Skradanie mis=4 porażka="Larum +1"]]. Przez drzwi komory celnej: [[/test Zwinne palce porażka="Larum +1"]].
          - **Bić się.** Ekonom strzela z bata zza pleców swoich ludzi. Wybicie zapadki z kołowrotu to tura i [[/test Siła mis=4 porażka="obrażenia 2"]]: łańcuch leci do wody, a drągi koszą wszystkich, którzy stoją obok, [[/efekt obrażenia 4; powalenie 1]]. Jeśli ktoś ucieknie drogą: [[/efekt Larum +2]].

          # Komora celna

          W @[stores/toll-chest]{skrzyni z mytem} jest dzisiejszy utarg. Pod nią leży @[adventure/second-ledger]{druga księga}. Znajdzie ją [[/test Czujność mis=2]], a przyparty do muru ekonom sam odda ją za życie.

          Jeśli bohaterowie przegrają, tracą tytułem grzywny wszystkie pieniądze i jadą wozem do lochu. Budzą się obok Idziego z połową Punktów Życia. Broń leży u szczytu schodów.
    tower:
      name: { en: The Tower Yard, pl: Dziedziniec wieży }
      text:
        en: |
          Map: @[scenes/tower-yard]. The gate is to the west and the postern to the south.

          > The tower leans over the river as if it had dropped something. The yard is full of bells, and among them, polished like an altar, stands a cannon. There is nobody near it, yet you can hear it quite clearly. Something inside is knocking: three times, a pause, and three times again.

          The gate opens to a good story. The postern opens to [[/test sleight of hand mis=4 fail="Alarm +1"]], and the wall can be climbed with [[/test athletics mis=4 fail="damage 3; Alarm +1"]]. Idzi is under the tower, and getting him out unseen takes [[/test stealth mis=4 fail="Alarm +2"]]. He will not leave without the cannon, and cannot bring himself to say why. It does not move quietly.

          So sooner or later there are @[encounters/tower]. If the Alarm is under 2 they come out half dressed: [[/effect exposed 2]]. If it is full they are waiting, and the fuse is already lit.

          @[forecast/tower]

          Otherwise the gunner lights it on his first turn. Show @[trackers/fuse]: when it is full, everyone on the paving in front of the muzzle takes [[/effect damage 8; prone 1]], whichever side they are on.

          - **Pinch it out.** A turn and [[/test dexterity pass="Fuse -3" fail="damage 2"]]. Then put the tracker away.
          - **Turn the gun.** A turn and [[/test strength mis=4 fail="fatigue +2"]] points it anywhere. Fired at the tower, it brings down the top floor, and all but the knight run.
          - **Read him the ledger.** Once he has lost a quarter of his Life, or before blows are struck, he will listen to [[/test persuasion mis=4 fail="exposed 1"]]. Without the ledger it is [[/test persuasion mis=6 fail="exposed 1"]]. He goes very quiet, asks for his horse, and leaves the heroes whatever they can carry.
          - **Call him out.** After [[/test intimidation vs composure fail="stress +2"]] he orders his men to stand back, and they are happy to.

          If the heroes lose, he has the cannon fired to celebrate. It tolls like a bell, the tower splits from top to bottom, and by morning the garrison has gone.

          # The reckoning

          Put the trackers away. Dorota pays her eighty pennies out of @[stores/dorotas-purse]{her purse}. @[stores/knights-strongbox]{The knight's strongbox} holds little money, and his late wife's looking-glass; see that somebody takes it. Award 6 experience each, and 1 more if the villages get their bells back.

          On the barge Idzi sits with his hand on the cannon, and at last he tells. "It was only hanging there in the dark," he says. "I thought, who is going to miss a bell down a mine?" The story ends in @[campaign/long-shift].
        pl: |
          Mapa: @[scenes/tower-yard]. Brama jest od zachodu, furta od południa.

          > Wieża pochyla się nad rzeką, jakby coś do niej upuściła. Dziedziniec jest pełen dzwonów, a pośród nich, wypucowana jak ołtarz, stoi armata. Nikogo przy niej nie ma, a jednak słychać ją całkiem wyraźnie. Coś puka w środku: trzy razy, przerwa i znowu trzy razy.

          Bramę otworzy dobra bajka. Furtę otworzą [[/test Zwinne palce mis=4 porażka="Larum +1"]], a na mur pomoże wejść [[/test Atletyka mis=4 porażka="obrażenia 3; Larum +1"]]. Idzi siedzi pod wieżą i żeby wyprowadzić go niepostrzeżenie, trzeba zdać [[/test Skradanie mis=4 porażka="Larum +2"]]. Bez armaty nie pójdzie, a dlaczego, to mu nie przechodzi przez gardło. Armaty zaś nie da się ruszyć po cichu.

          Prędzej czy później zjawią się więc: @[encounters/tower]. Jeśli Larum nie doszło do 2, wybiegają na wpół ubrani: [[/efekt odsłonięcie 2]]. Jeśli licznik jest pełny, już czekają, a lont się pali.

          @[forecast/tower]

          W przeciwnym razie hakownik zapala go w swojej pierwszej turze. Pokaż licznik @[trackers/fuse]. Gdy się zapełni, każdy na bruku przed wylotem lufy, swój czy obcy, dostaje [[/efekt obrażenia 8; powalenie 1]].

          - **Zdusić lont.** Tura i [[/test Zręczność sukces="Lont -3" porażka="obrażenia 2"]]. Potem odłóż licznik.
          - **Obrócić działo.** Tura i [[/test Siła mis=4 porażka="zmęczenie +2"]] wystarczą, by wycelować je gdziekolwiek. Strzał w wieżę strąca górne piętro, a wtedy uciekają wszyscy prócz rycerza.
          - **Przeczytać mu księgę.** Zanim padnie pierwszy cios albo gdy straci ćwierć Punktów Życia, gotów jest słuchać: [[/test Perswazja mis=4 porażka="odsłonięcie 1"]]. Bez księgi potrzebna jest [[/test Perswazja mis=6 porażka="odsłonięcie 1"]]. Rycerz robi się bardzo cichy, każe siodłać konia i zostawia bohaterom wszystko, co udźwigną.
          - **Wyzwać go.** Jeśli podziała [[/test Zastraszanie vs Opanowanie porażka="stres +2"]], każe swoim ludziom się cofnąć, co czynią z ochotą.

          Jeśli bohaterowie przegrają, rycerz każe wypalić na wiwat. Armata odzywa się głosem dzwonu, wieża pęka od góry do dołu, a do rana po załodze nie ma śladu.

          # Rachunki

          Odłóż liczniki. Dorota wyjmuje z @[stores/dorotas-purse]{sakiewki} obiecane osiemdziesiąt groszy. W @[stores/knights-strongbox]{szkatule rycerza} pieniędzy jest niewiele, za to leży tam zwierciadło po nieboszczce żonie. Dopilnuj, żeby ktoś je wziął. Przyznaj każdemu 6 punktów doświadczenia i jeszcze 1, jeśli wsie odzyskają dzwony.

          Na szkucie Idzi siedzi z ręką na lufie i wreszcie zaczyna mówić. „Wisiał tam sobie po ciemku”, powiada. „Pomyślałem: a komu potrzebny dzwon w kopalni?” Zakończenie: @[campaign/long-shift].

dorotas-letter:
  name: { en: Dorota's Letter, pl: List Doroty }
  text:
    en: |
      > To the people who took back the bell at Alder Ford.

      > You did right, and it has ruined us. My father took a cannon to Crooked Tower and has not come home. I would leave him there a while to think, but thirty men have not come up from our mine, and I believe he knows why.

      > I can pay. Meet me on Thursday at the pear tree by the crossroads. I shall be there by noon.

      > Dorota, journeywoman founder
    pl: |
      > Do tych, co odebrali dzwon w Olszowym Brodzie.

      > Dobrze zrobiliście i przez to jesteśmy zgubieni. Ojciec powiózł armatę do Krzywej Wieży i nie wrócił. Zostawiłabym go tam trochę, żeby sobie przemyślał, ale z naszej kopalni nie wyszło trzydziestu ludzi, a on chyba wie dlaczego.

      > Mam czym zapłacić. Czekajcie w czwartek pod gruszą na rozstajach. Będę przed południem.

      > Dorota, czeladniczka ludwisarska

tariff:
  name: { en: The Tariff, pl: Taryfa }
  text:
    en: |
      > By the ancient right of the lords of Crooked Tower, established last spring.

      | For | Pennies
      | a leg, of man or beast | 1
      | a missing leg, as evasion | 2
      | a vessel, going down | 10
      | a vessel, going up, for wear to the current | 15
      | a weapon | 2
      | no weapon, for protection | 3
      | a village | one bell
      | reading this board | 1
    pl: |
      > Na mocy odwiecznego prawa panów na Krzywej Wieży, ustanowionego zeszłej wiosny.

      | Od czego | Groszy
      | od nogi, ludzkiej lub bydlęcej | 1
      | od nogi brakującej, za uchylanie się | 2
      | od statku w dół rzeki | 10
      | od statku w górę, za zużycie nurtu | 15
      | od broni | 2
      | od braku broni, za ochronę | 3
      | od wsi | jeden dzwon
      | od czytania tej tablicy | 1

second-ledger:
  name: { en: The Second Ledger, pl: Druga księga }
  text:
    en: |
      A small book in a beautiful hand.

      | Month | Taken | Shown to His Lordship | Remarks
      | April | 410 | 130 | Told him: floods.
      | May | 520 | 170 | Told him: drought.
      | June | 600 | 190 | He has sold his father's saddle. Bought it.
      | July | 750 | 240 | The mason says that the tower can be saved for 900. Told him: 9,000.
    pl: |
      Nieduża książeczka, prześliczne pismo.

      | Miesiąc | Pobrano | Okazano Jaśnie Panu | Uwagi
      | kwiecień | 410 | 130 | Powiedziałem, że powódź.
      | maj | 520 | 170 | Powiedziałem, że susza.
      | czerwiec | 600 | 190 | Sprzedał siodło po ojcu. Kupiłem.
      | lipiec | 750 | 240 | Murarz uratuje wieżę za 900. Powiedziałem, że za 9000.
