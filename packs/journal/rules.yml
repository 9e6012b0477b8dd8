reference:
  name: { en: Rules on One Page, pl: Zasady na jednej stronie }
  pages:
    reference:
      name: { en: At a Glance, pl: W skrócie }
      text:
        en: |
          **Test.** Roll as many dice as your attribute or skill. Every even die is a success. You need as many as the MIS: 2 easy, 3 average, 4 hard, 5 very hard. Successes beyond that are your margin.

          | Die | 2, 4 | 6 | 3, 5 | 1
          | Trait | success | success, boon | – | bane
          | Fortune | success | success, boon | – | –
          | Misfortune | – | – | −1 success | −1 success, bane
          | Challenge | – | – | −1 success, bane | −1 success, bane
          | Animusz | success | success | – | –

          - **Before the roll:** each fortune point, and each ally who helps, adds a fortune die.
          - **After the roll:** once per test, add any of your Animusz dice. Sleep brings them back.
          - **All even, yet too few:** roll GN + the missing successes in dice. All even again is a pass.
          - **Boons and banes** cancel each other. Any bane left costs 1 fatigue on a physical test, or 1 stress on a mental one.
          - **Strain:** a misfortune die for each point above the tested attribute. Above twice Toughness in fatigue, or twice Willpower in stress, you collapse.

          **A turn** is one card and one move. Your stance picks the face, green or red; changing it costs 1 stress once you have used a card in the fight. From then on green gives +2 armour and a boon, and red +2 damage but 2 fortune dice to your attackers. The best success line reached applies, and every boon or bane line reached. The card then sits out its recharge; a fortune point buys off a round.

          **An attack** takes the target's defence as misfortune dice. Armour reduces weapon damage, to no less than 1; other damage ignores it. The target may play one reaction. At 0 Life you are down.

          | Condition | Effect
          | Guarded | +1 defence
          | Exposed | attackers gain a fortune die
          | Inspired | a fortune die on every test
          | Shaken | a misfortune die on every test

          **After a fight** remove Toughness in fatigue and Willpower in stress; all cards are ready. **Sleep** does the same, returns Animusz and heals half your Toughness.
        pl: |
          **Test.** Rzuć tyloma kośćmi, ile wynosi cecha lub umiejętność. Każdy parzysty wynik to sukces. Potrzebujesz tylu, ile wynosi MIS: 2 w teście łatwym, 3 w przeciętnym, 4 w trudnym, 5 w bardzo trudnym. Reszta to nadwyżka.

          | Kość | 2, 4 | 6 | 3, 5 | 1
          | cechy | sukces | sukces, orzełek | – | czaszka
          | szczęścia | sukces | sukces, orzełek | – | –
          | pecha | – | – | −1 sukces | −1 sukces, czaszka
          | wyzwania | – | – | −1 sukces, czaszka | −1 sukces, czaszka
          | Animuszu | sukces | sukces | – | –

          - **Przed rzutem:** każdy Punkt Szczęścia i każdy pomagający sojusznik to jedna kość szczęścia.
          - **Po rzucie:** raz na test możesz dorzucić kości Animuszu. Wracają po przespanej nocy.
          - **Same parzyste, a wciąż za mało:** rzuć tyloma kośćmi, ile wynosi GN plus brakujące sukcesy. Znów same parzyste? Udało się.
          - **Orzełki i czaszki** znoszą się nawzajem. Jeśli została czaszka, test fizyczny kosztuje 1 punkt zmęczenia, a umysłowy 1 punkt stresu.
          - **Zmęczenie i stres:** kość pecha za każdy punkt ponad testowaną cechę. Gdy zmęczenie przekroczy podwojoną Odporność albo stres podwojoną Siłę Woli, padasz z wyczerpania.

          **Tura** to jedna karta i jeden ruch. O stronie karty, zielonej lub czerwonej, decyduje postawa. Po pierwszej karcie w walce jej zmiana kosztuje 1 punkt stresu. Odtąd zielona daje +2 do pancerza i orzełka, a czerwona +2 do obrażeń, ale atakującym cię 2 kości szczęścia. Działa najwyższa osiągnięta linia sukcesu oraz wszystkie osiągnięte linie orzełków lub czaszek. Potem karta się ładuje; Punkt Szczęścia skraca ładowanie o rundę.

          **Atak** dostaje tyle kości pecha, ile cel ma obrony. Pancerz zmniejsza obrażenia od broni, ale nie poniżej 1; innych nie zatrzymuje. Cel może zagrać jedną reakcję. Przy 0 Punktów Życia postać jest poza walką.

          | Stan | Skutek
          | Garda | +1 do obrony
          | Odsłonięcie | atakujący dostają kość szczęścia
          | Natchnienie | kość szczęścia w każdym teście
          | Wstrząs | kość pecha w każdym teście

          **Po walce** zdejmij tyle zmęczenia, ile masz Odporności, i tyle stresu, ile masz Siły Woli. Wszystkie karty są gotowe. **Sen** daje to samo, a do tego zwraca Animusz i leczy tyle Punktów Życia, ile wynosi połowa Odporności.

rules:
  name: { en: Rules of Animusz, pl: Zasady Animuszu }
  pages:
    hero:
      name: { en: Your Hero, pl: Bohater }
      text:
        en: |
          You are nobody's chosen one. You have a trade, a few people you trust and a little more nerve than is good for you. That nerve is called Animusz.

          Ten attributes describe you. Five are physical: Strength, Agility, Toughness, Dexterity and Perception. Five are mental: Intelligence, Intuition, Charisma, Willpower and Memory. An ordinary person has 5 in each. An eleventh, Education, matters only while you make the hero. Whenever you divide, round down.

          | Value | Where it comes from
          | Life | Strength + Agility + Toughness + 5
          | Initiative | (Perception + Agility) / 2, less 1 if they differ by more than 5
          | Animusz | Intuition / 3
          | GN, the Limit of the Impossible | 10 − (Intuition / 2)

          A **skill** has a value of its own and a governing attribute. Without training you roll that attribute less 1, and a trained skill never counts for less.

          In a hurry? Take a ready hero, such as @[heroes/halszka], and read @[journal/reference].
        pl: |
          Nikt cię nie wybrał ani nie przepowiedział. Masz fach, kilkoro zaufanych ludzi i trochę więcej fantazji, niż to zdrowe. Ta fantazja to właśnie Animusz.

          Opisuje cię dziesięć cech. Fizyczne to Siła, Sprawność, Odporność, Zręczność i Percepcja. Umysłowe to Inteligencja, Intuicja, Charyzma, Siła Woli i Pamięć. Zwykły człowiek ma każdą na poziomie 5. Jedenasta, Edukacja, liczy się tylko przy tworzeniu postaci. Wynik dzielenia zawsze zaokrąglaj w dół.

          | Wartość | Skąd się bierze
          | Punkty Życia | Siła + Sprawność + Odporność + 5
          | Inicjatywa | (Percepcja + Sprawność) / 2, o 1 mniej, jeśli różnią się o więcej niż 5
          | Animusz | Intuicja / 3
          | GN, Granica Niemożliwości | 10 − (Intuicja / 2)

          **Umiejętność** ma własną wartość i cechę, której podlega. Bez wyszkolenia rzucasz tą cechą pomniejszoną o 1. Wyszkolona umiejętność nigdy nie liczy się niżej.

          Nie masz czasu? Weź gotową postać, choćby @[heroes/halszka]{Halszkę Żelazną}, i przeczytaj @[journal/reference].
    tests:
      name: { en: Tests, pl: Testy }
      text:
        en: |
          Roll only when failing would matter. The GM names an attribute or a skill and the **MIS**, the least number of successes that will do: 2 is easy, 3 average, 4 hard and 5 very hard. Roll that attribute or skill in six-sided dice and count the even ones. Whatever you have beyond the MIS is your **margin**. Try it: [[/test strength]].

          # Other dice

          Even is always good. A **fortune die** counts like your own. A **misfortune die** or a **challenge die** cancels a success when it is odd, though your successes never go below 0.

          A 6 on your own dice or on a fortune die is also a **boon**. A 1 on your own dice or on a misfortune die is a **bane**, and so is any odd challenge die. Boons and banes cancel one for one, and what is left counts whether you pass or fail.

          # Fortune

          You begin each session with 3 fortune points, and the GM may award more. Before a roll, each point buys a fortune die. An ally's help is worth one too.

          # Animusz

          When you have seen the result, you may roll any of your unspent Animusz dice and add their successes, to save a failure or to improve a pass. You get one such roll per test, on the day when the action began. Spent dice return after sleep.

          # The Limit of the Impossible

          Sometimes every die is even and it is still not enough. Then you may roll your GN plus the missing successes in dice. If all of those are even too, you have done it, and people will talk about it for years. It costs nothing to try, once, before or after Animusz.

          # Opposed tests

          Against someone who resists, you both roll and more successes wins. A tie changes nothing. Each side may use Animusz once; there is no GN.
        pl: |
          Rzucaj tylko wtedy, gdy porażka coś zmienia. MG wskazuje cechę lub umiejętność i podaje **MIS**, czyli Minimalną Ilość Sukcesów: 2 to test łatwy, 3 przeciętny, 4 trudny, a 5 bardzo trudny. Weź tyle kości sześciennych, ile wynosi cecha lub umiejętność, rzuć i policz parzyste. Wszystko ponad MIS to **nadwyżka**. Spróbuj: [[/test Siła]].

          # Inne kości

          Parzyste zawsze są dobre. **Kość szczęścia** liczy się jak twoja własna. **Kość pecha** i **kość wyzwania** przy wyniku nieparzystym zabierają sukces, choć poniżej zera zejść się nie da.

          Szóstka na twojej kości lub na kości szczęścia to dodatkowo **orzełek**. Jedynka na twojej kości lub na kości pecha to **czaszka**, tak samo jak każdy nieparzysty wynik na kości wyzwania. Orzełki i czaszki znoszą się jeden do jednego, a to, co zostanie, działa bez względu na wynik testu.

          # Szczęście

          Każdą sesję zaczynasz z 3 Punktami Szczęścia, a MG może przyznać kolejne. Przed rzutem za każdy punkt dokupujesz kość szczęścia. Tyle samo daje pomoc sojusznika.

          # Animusz

          Znając już wynik, możesz dorzucić dowolną liczbę niewydanych kości Animuszu i doliczyć ich sukcesy, żeby uniknąć porażki albo poprawić udany test. Wolno to zrobić raz na test i tylko tego dnia, w którym zaczęła się czynność. Wydane kości wracają po przespanej nocy.

          # Granica Niemożliwości

          Bywa, że wypadną same parzyste, a sukcesów i tak jest za mało. Rzuć wtedy tyloma kośćmi, ile wynosi twoja GN powiększona o brakujące sukcesy. Jeśli i te będą co do jednej parzyste, dokonujesz rzeczy, o której ludzie będą gadać latami. Próba jest jedna i nic nie kosztuje. Możesz ją podjąć przed użyciem Animuszu albo po nim.

          # Testy porównawcze

          Gdy ktoś się opiera, rzucają obie strony i wygrywa ta, która ma więcej sukcesów. Remis niczego nie zmienia. Każda strona może raz użyć Animuszu. Testu GN tu nie ma.
    cards:
      name: { en: Action Cards, pl: Karty akcji }
      text:
        en: |
          A card is something that you know how to do under pressure. Everyone has the standard set, from @[actions/strike] to @[actions/first-aid]; others are bought.

          # Green and red

          You are always in one of two stances. The **conservative** stance uses the green face of every card, which is usually the safer. The **reckless** stance uses the red, which is usually the stronger. Change freely, except in a fight in which you have already used a card: then it costs 1 stress. Looking at the other face is free.

          After that first card your stance also counts by itself, until the fight ends. Conservative gives **+2 armour and a boon** on every test. Reckless gives **+2 damage**, but melee and ranged attackers get **2 fortune dice** against you. So go green when the blows are coming your way, and red when they are not.

          # Playing a card

          - Meet its **requirements**, and pick as many targets as it allows, within its **reach**.
          - Roll its **test**, with any dice that the card adds. A card without a test simply passes. In an opposed test your margin is your lead less 1.
          - If you pass, apply the highest **success line** that your margin reaches, and only that one.
          - Pass or fail, apply every **boon or bane line** that you reach.

          # Recharge

          A used card sits out as many whole rounds as its recharge, pass or fail: with recharge 2, a card used in round 1 is back in round 4. Each fortune point takes a round off. Everything is ready when a fight starts and when it ends.

          Outside a fight nothing counts down. Spend fortune, sleep, or **catch your breath**, which readies everything and works once between one fight or sleep and the next.
        pl: |
          Karta to coś, co umiesz zrobić, nawet gdy grunt pali się pod nogami. Zestaw podstawowy, od @[actions/strike]{Ciosu} po @[actions/first-aid]{Opatrunek}, ma każdy. Pozostałe karty się kupuje.

          # Zielona i czerwona

          Zawsze jesteś w jednej z dwóch postaw. W **konserwatywnej** używasz zielonych stron kart, zwykle bezpieczniejszych. W **brawurowej** czerwonych, zwykle mocniejszych. Postawę zmieniasz za darmo, chyba że trwa walka i masz już za sobą pierwszą kartę: wtedy kosztuje to 1 punkt stresu. Na drugą stronę karty wolno zerkać do woli.

          Po tej pierwszej karcie postawa działa też sama, aż do końca walki. Konserwatywna daje **+2 do pancerza i orzełka** w każdym teście. Brawurowa daje **+2 do obrażeń**, ale kto atakuje cię wręcz lub z dystansu, dostaje **2 kości szczęścia**. Wybieraj więc zieloną, gdy ciosy lecą w twoją stronę, a czerwoną, gdy masz spokój.

          # Zagranie karty

          - Spełnij **wymagania** i wskaż cele: tyle, na ile karta pozwala, i w jej **zasięgu**.
          - Wykonaj **test**, dokładając kości podane na karcie. Karta bez testu po prostu się udaje. W teście porównawczym nadwyżka to twoja przewaga minus 1.
          - Jeśli test się udał, działa najwyższa **linia sukcesu**, na którą starcza nadwyżki, i tylko ona.
          - Bez względu na wynik działają wszystkie osiągnięte **linie orzełków lub czaszek**.

          # Ładowanie

          Użyta karta, udana czy nie, pauzuje przez tyle pełnych rund, ile wynosi jej ładowanie. Karta z ładowaniem 2 zagrana w pierwszej rundzie wraca w czwartej. Każdy Punkt Szczęścia skraca czekanie o rundę. Na początku i na końcu walki wszystko jest gotowe.

          Poza walką rundy nie płyną. Możesz wydać szczęście, przespać się albo **złapać oddech**, co odnawia wszystko naraz. Następny oddech złapiesz dopiero po walce lub po nocy.
    talents:
      name: { en: Careers and Talents, pl: Profesje i talenty }
      text:
        en: |
          Talents come in three categories: **Focus** for knowledge, **Reputation** for dealing with people and **Tactics** for fighting. Your career has two sockets, each for one category. You may own any number of talents of those categories, but only the two in your sockets work.

          Each career also has one **unique** talent, which needs no socket and works only while you follow that career.

          A **passive** talent, such as @[talents/quick-study], always works. An **active** one, such as @[talents/deep-breath], must be declared, and then recharges like a card.

          A new hero can be a @[careers/sellsword], @[careers/poacher], @[careers/field-surgeon], @[careers/charm-speaker], @[careers/swindler] or @[careers/piper]. Finishing a career opens advanced ones: @[careers/captain], @[careers/night-hunter], @[careers/cloud-herder] and @[careers/examiner].
        pl: |
          Talenty dzielą się na trzy kategorie: **Skupienie** dotyczy wiedzy, **Reputacja** obcowania z ludźmi, a **Taktyka** walki. Profesja daje dwa gniazda, każde na talent określonej kategorii. Talentów z tych kategorii możesz mieć, ile chcesz, ale działają tylko dwa włożone w gniazda.

          Każda profesja ma też talent **unikatowy**. Nie zajmuje gniazda i działa, dopóki ją wykonujesz.

          Talent **pasywny**, jak @[talents/quick-study], działa zawsze. **Aktywny**, jak @[talents/deep-breath], trzeba zadeklarować, a potem ładuje się tak samo jak karta.

          Na początek do wyboru są: @[careers/sellsword], @[careers/poacher], @[careers/field-surgeon], @[careers/charm-speaker], @[careers/swindler] i @[careers/piper]. Ukończenie profesji otwiera drogę do zaawansowanych: są to @[careers/captain], @[careers/night-hunter], @[careers/cloud-herder] i @[careers/examiner].
    party:
      name: { en: The Party, pl: Drużyna }
      text:
        en: |
          Choose a party card together. It says what keeps you on the same road: pay, for the @[parties/mercenaries]; the gallows, for the @[parties/outlaws].

          - **Tension** runs from 0 to 10. The GM raises it for quarrels and betrayals, and lowers it when you make peace; some cards move it too. When it rises to a mark, that mark's effect falls on everyone.
          - **The fortune pool** fills when you act as such a party should. Once it holds a point for each member, it is dealt out evenly and the rest stays.
          - **The special ability** can be called on by any member, once per session for the whole party.
          - **The sockets** hold talents lent by members. A lent talent serves everyone and has one shared recharge; its owner cannot also socket it. Two copies of a talent do not add up.
        pl: |
          Kartę drużyny wybierzcie wspólnie. Mówi, co trzyma was na jednym trakcie: @[parties/mercenaries]{Najemników} żołd, a @[parties/outlaws]{Wyjętych spod prawa} szubienica.

          - **Wskaźnik niepokojów** ma pola od 0 do 10. MG podnosi go za kłótnie i zdrady, a obniża, gdy się godzicie. Przesuwają go też niektóre karty. Kiedy dojdzie od dołu do oznaczonego pola, skutek dotyka wszystkich.
          - **Pula szczęścia** rośnie, gdy postępujecie tak, jak na taką drużynę przystało. Gdy starczy po punkcie dla każdego, dzielicie ją po równo, a reszta zostaje.
          - **Zdolności specjalnej** może użyć każdy, ale tylko raz na sesję dla całej drużyny.
          - **Gniazda** mieszczą talenty użyczone przez bohaterów. Taki talent służy wszystkim i ma jedno wspólne ładowanie, a właściciel nie może go zarazem trzymać we własnym gnieździe. Dwa takie same talenty się nie sumują.
    strain:
      name: { en: Fatigue and Stress, pl: Zmęczenie i stres }
      text:
        en: |
          A test that ends with any bane costs 1 **fatigue** if it was physical and 1 **stress** if it was mental, on top of what the card says. A skill counts as its governing attribute.

          Each point of fatigue above a physical attribute adds a misfortune die to tests of that attribute, and stress does the same to mental ones. Your weakest attributes give way first: with 5 fatigue, Strength 7 is untouched while Dexterity 3 takes two dice.

          - With fatigue above Toughness and stress above Willpower at once, every test also takes a challenge die.
          - With fatigue above twice Toughness, or stress above twice Willpower, you **collapse**: no cards or talents until it drops.
          - Past both of those limits, you draw a lasting **affliction**.

          After each fight and each night's sleep, remove your Toughness in fatigue and your Willpower in stress, at least 1 of each.
        pl: |
          Test, po którym została choć jedna czaszka, kosztuje 1 punkt **zmęczenia**, jeśli był fizyczny, albo 1 punkt **stresu**, jeśli umysłowy. Dochodzi to do skutków z karty. Umiejętność liczy się jak cecha, której podlega.

          Każdy punkt zmęczenia ponad cechę fizyczną dodaje kość pecha do jej testów. Stres robi to samo z cechami umysłowymi. Najpierw zawodzi więc to, co najsłabsze: przy zmęczeniu 5 Siła 7 trzyma się dobrze, a Zręczność 3 dostaje już dwie kości.

          - Gdy zmęczenie przekracza Odporność, a stres jednocześnie Siłę Woli, każdy test dostaje jeszcze kość wyzwania.
          - Gdy zmęczenie przekroczy podwojoną Odporność albo stres podwojoną Siłę Woli, padasz z **wyczerpania**. Nie używasz kart ani talentów, póki nie opadną.
          - Po przekroczeniu obu tych granic naraz postać losuje trwałą **przypadłość**.

          Po każdej walce i każdej przespanej nocy zdejmij tyle zmęczenia, ile masz Odporności, i tyle stresu, ile masz Siły Woli, co najmniej po 1.
    fights:
      name: { en: Fights, pl: Walka }
      text:
        en: |
          A round lasts three seconds. Everyone rolls Initiative once, and acts in order of successes; a tie goes to the higher Initiative. On your turn you play one card and make one move between **engaged**, **near** and **far**.

          # Reach

          A card says how far it reaches and how many targets it takes. On a map, engaged is the next space, near is up to 6 spaces and far up to 24, unless the GM says otherwise. A shot gets a misfortune die if its target is far, and another if an enemy is engaged with you. An **area** catches those that the card names, but never you. A **push** moves the target straight away from you, until a wall or someone else stops it. Without a map, the table judges distance.

          # Blows

          A melee or ranged card takes the target's **defence** as misfortune dice; with several targets, the highest. Bare hands deal 2 and weapons 3 to 8. The target's **armour** reduces weapon damage, to no less than 1. Damage given as a plain number ignores armour. A two-handed weapon leaves no hand for a shield.

          A card, a talent or a piece of gear may have a **cost**. You pay it in full before you roll, pass or fail, and never with your last point of Life. Using gear takes the place of a card.

          At 0 Life you are **down**, and can use no cards or talents. Any healing gets you up, but you draw a lasting **wound**. Go down with three wounds and you are **dying**: unless treated before the party next sleeps, you die. A night's sleep heals half your Toughness, at least 1.

          # Reactions

          Against a melee or ranged card you may play one **reaction**, such as Parry, Dodge or Block, from the attack's chat card. It then recharges. **Deflected** successes come off the attack, and **absorbed** damage off what it deals to you. You have until the end of the next round, even if the blow has put you down.

          # Conditions

          - **Guarded:** +1 defence.
          - **Exposed:** those who attack you gain a fortune die.
          - **Inspired:** a fortune die on your tests.
          - **Shaken:** a misfortune die on your tests.

          A condition for 1 round lasts through this round and the next. Most end with the fight; outside one, with the next breath or sleep. The compendium has the rest, such as poison and bleeding, which hurt as each round begins. Wounds and afflictions heal with the nights, or sooner with **treatment**: click one to try its test.

          # Opponents

          They follow the same rules, but have no fortune unless the GM gives them some, and all their talents work at once. A **minion** has half Life and no Animusz.

          Minions of a kind fight as a **mob**, with one turn and one roll. Each after the first adds a fortune die, and each success beyond the MIS lands one more blow, up to their number. Damage left over from a fallen minion carries over to the next.

          A **boss** has more Life and several turns in a round, and may have a surprise in store as its Life falls.
        pl: |
          Runda trwa trzy sekundy. Każdy raz rzuca na Inicjatywę i działa w kolejności sukcesów; przy remisie pierwszy jest ten, kto ma wyższą Inicjatywę. W swojej turze zagrywasz jedną kartę i wykonujesz jeden ruch między trzema odległościami: **zwarcie**, **blisko**, **daleko**.

          # Zasięg

          Karta podaje swój zasięg i liczbę celów. Na mapie zwarcie to sąsiednie pole, blisko to najwyżej 6 pól, a daleko najwyżej 24, chyba że MG ustali inaczej. Strzał dostaje kość pecha, gdy cel jest daleko, i drugą, gdy jesteś w zwarciu z wrogiem. **Obszar** obejmuje tych, których wymienia karta, ale nigdy ciebie. **Odepchnięcie** odsuwa cel prosto od ciebie, dopóki nie zatrzyma go ściana lub inna postać. Bez mapy odległości ocenia się przy stole.

          # Ciosy

          Karta ataku wręcz lub dystansowego dostaje tyle kości pecha, ile cel ma **obrony**. Przy kilku celach liczy się najwyższa. Gołe ręce zadają 2 obrażenia, broń od 3 do 8. **Pancerz** zmniejsza obrażenia od broni, ale nie poniżej 1. Obrażenia podane samą liczbą go omijają. Broń dwuręczna nie zostawia ręki na tarczę.

          Karta, talent lub przedmiot może mieć **koszt**. Płacisz go w całości przed rzutem, bez względu na wynik, i nigdy ostatnim Punktem Życia. Użycie przedmiotu zastępuje zagranie karty.

          Przy 0 Punktów Życia postać jest **poza walką** i nie używa kart ani talentów. Na nogi stawia ją każde leczenie, ale zostaje jej wylosowana **rana**. Kto pada z trzema ranami, ten **kona**: jeśli nikt go nie opatrzy, zanim drużyna pójdzie spać, umiera. Przespana noc leczy tyle punktów, ile wynosi połowa Odporności, co najmniej 1.

          # Reakcje

          Przeciw karcie ataku wręcz lub dystansowego możesz zagrać na czacie jedną **reakcję**, na przykład Parowanie, Unik albo Blok. Potem karta się ładuje. **Odbite** sukcesy odejmuje się od ataku, a **pochłonięte** obrażenia od tych, które ci zadał. Masz na to czas do końca następnej rundy, nawet jeśli cios wyłączył cię z walki.

          # Stany

          - **Garda:** +1 do obrony.
          - **Odsłonięcie:** kto cię atakuje, dostaje kość szczęścia.
          - **Natchnienie:** kość szczęścia w twoich testach.
          - **Wstrząs:** kość pecha w twoich testach.

          Stan nadany na 1 rundę trwa do końca następnej. Większość mija wraz z walką, a poza nią po złapaniu oddechu lub po nocy. Pozostałe stany są w kompendium, wśród nich zatrucie i krwawienie, które szkodzą na początku każdej rundy. Rany i przypadłości goją się z czasem, a szybciej dzięki **leczeniu**: kliknij je, by podejść do testu.

          # Przeciwnicy

          Obowiązują ich te same zasady. Nie mają szczęścia, chyba że da im je MG, za to wszystkie ich talenty działają naraz. **Pachołek** ma połowę Punktów Życia i nie ma Animuszu.

          Pachołki jednego rodzaju walczą jako **zgraja**: mają jedną turę i jeden rzut. Każdy poza pierwszym dodaje kość szczęścia, a każdy sukces ponad MIS to kolejny cios, najwyżej jeden na pachołka. Obrażenia, które zostaną po pokonaniu jednego, przechodzą na następnego.

          **Boss** ma więcej Życia i kilka tur w rundzie, a gdy traci Życie, potrafi zaskoczyć.
    money:
      name: { en: Money, pl: Pieniądze }
      text:
        en: |
          Prices are in pennies, for one piece. Press **M** to trade and loot.

          - A **merchant** sells at the list price and usually pays half. Stock and coins can run out.
          - A **chest** or a **fallen opponent** is yours to empty once the GM opens it. Whoever asks first gets it.
          - The party's **stash** is open to all its members. Nothing in it counts as carried.
          - Coins that you **split** go to the members in equal shares, and the remainder stays.

          The GM can give anything for nothing, and is told when you add something without paying.
        pl: |
          Ceny podano w groszach, za jedną sztukę. Okno handlu i łupów otwiera klawisz **M**.

          - **Kupiec** sprzedaje po cenie z listy, a skupuje zwykle za połowę. Może mu zabraknąć i towaru, i pieniędzy.
          - **Skrzynię** albo **poległego przeciwnika** można przeszukać, gdy MG na to pozwoli. Kto pierwszy, ten lepszy.
          - Ze **wspólnych zapasów** korzysta każdy członek drużyny. Tego, co w nich leży, nikt nie ma przy sobie.
          - Przy **podziale** pieniędzy każdy dostaje po równo, a reszta zostaje na miejscu.

          MG może dać wszystko za darmo i dowiaduje się, gdy dopiszesz sobie coś bez zapłaty.
    growth:
      name: { en: Creation and Advancement, pl: Tworzenie i rozwój postaci }
      text:
        en: |
          - Spread **55 points** over the eleven attributes, each from 3 to 8, with one 8 at most.
          - Choose a **career**. Its unique talent, its gear and the standard cards are free.
          - Spend **5 character points**. Each buys a card, a talent or 2 skill points.
          - Spend your **skill points**; Education gives twice its value. Each raises a skill by 1 from its untrained value, up to its attribute + 2.

          A session is worth about 6 experience.

          | Purchase | Experience
          | A card or a talent | 3
          | A skill, by 1, up to 12 | its new value, doubled above 10; 2 less in a career skill, at least 1
          | An attribute, by 1, up to 10 | twice its new value
          | A new career | 10; talents that no longer fit are refunded

          You reach **rank II** once you have earned 12 experience, and **rank III** at 36. Some cards and talents ask for a rank, a career or another prerequisite. That limits only buying: what you have stays yours.

          Buy three steps in your career's skills, two cards and a talent, and you can **finish the career**. That brings a reward, usually 10 experience, and opens its master's card and the **advanced careers**.
        pl: |
          - Rozdziel **55 punktów** między jedenaście cech, od 3 do 8 na każdą. Ósemka może być tylko jedna.
          - Wybierz **profesję**. Jej talent unikatowy, ekwipunek i karty podstawowe dostajesz za darmo.
          - Wydaj **5 punktów postaci**. Za każdy kupisz kartę, talent albo 2 punkty umiejętności.
          - Wydaj **punkty umiejętności**. Edukacja daje ich dwa razy tyle, ile wynosi. Każdy podnosi umiejętność o 1, licząc od wartości bez wyszkolenia, najwyżej do cechy + 2.

          Za sesję należy się około 6 punktów doświadczenia.

          | Zakup | Koszt
          | Karta lub talent | 3
          | Umiejętność o 1, najwyżej do 12 | nowa wartość, powyżej 10 podwojona; o 2 mniej dla umiejętności profesji, co najmniej 1
          | Cecha o 1, najwyżej do 10 | podwojona nowa wartość
          | Nowa profesja | 10; za talenty, które przestają pasować, dostajesz zwrot

          **Rangę II** osiągasz po zdobyciu 12 punktów doświadczenia, a **rangę III** po zdobyciu 36. Niektóre karty i talenty wymagają rangi, profesji albo spełnienia innego warunku. Dotyczy to tylko zakupów: co już masz, zostaje twoje.

          Gdy kupisz trzy stopnie umiejętności profesji, dwie karty i talent, możesz **ukończyć profesję**. Dostajesz nagrodę, zwykle 10 punktów doświadczenia, oraz dostęp do karty mistrzowskiej i **profesji zaawansowanych**.
