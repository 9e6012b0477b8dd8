sellsword:
  name: { en: Sellsword, pl: Rębajło }
  icon: swordman
  sockets: [tactics, tactics]
  skills: [melee, brawling, athletics, endurance, intimidation, command]
  gear: [sword, round-shield, mail-shirt, flask, rations]
  text:
    en: The war ended and nobody paid you. You stand in front, take the blows meant for others and return them with interest.
    pl: Wojna się skończyła, a żołdu nikt nie wypłacił. Stajesz z przodu, zbierasz ciosy za innych i oddajesz je z nawiązką.

poacher:
  name: { en: Poacher, pl: Kłusownik }
  icon: deer-track
  sockets: [tactics, focus]
  skills: [shooting, stealth, tracking, survival, awareness, craft]
  gear: [hunting-bow, hatchet, padded-jack, snares, rope, rations]
  text:
    en: The forest belongs to the lord, but he has never been introduced to it. You find the way, see trouble first and settle it from far off.
    pl: Las jest pański, tylko że pan nigdy w nim nie był. Znajdujesz drogę, kłopoty widzisz przed innymi i załatwiasz je z daleka.

field-surgeon:
  name: { en: Field Surgeon, pl: Felczer }
  icon: bandage-roll
  sockets: [focus, focus]
  skills: [medicine, herbalism, insight, composure, art-of-war, shooting]
  gear: [crossbow, knife, padded-jack, surgeons-bag, flask, lantern]
  text:
    en: You learned anatomy from the inside, behind an army. You get the fallen back on their feet and know exactly where a body is weakest.
    pl: Anatomii uczyły cię wojskowe tabory, od podszewki. Stawiasz rannych na nogi i wiesz dokładnie, gdzie ciało jest najsłabsze.

charm-speaker:
  name: { en: Charm-speaker, pl: Guślarz }
  icon: candle-light
  sockets: [focus, reputation]
  skills: [rites, herbalism, lore, insight, intimidation, survival]
  gear: [cudgel, sling, heavy-cloak, salt, herb-pouch, lantern]
  text:
    en: By day they spit when you pass; by night they knock at your shutter. You ward friends, curse enemies and talk to what lives in the water.
    pl: Za dnia spluwają na twój widok, nocą pukają w okiennicę. Chronisz swoich, rzucasz uroki na obcych i dogadujesz się z tym, co mieszka w wodzie.

swindler:
  name: { en: Swindler, pl: Frant }
  icon: rolling-dices
  sockets: [reputation, tactics]
  skills: [deceit, sleight-of-hand, fencing, dodge, stealth, carousing]
  gear: [sabre, throwing-knives, heavy-cloak, lockpicks, flask]
  text:
    en: You have a different name in every town and a reason not to go back. You talk your way in, and fight only when the other side is looking elsewhere.
    pl: W każdym mieście masz inne nazwisko i powód, żeby tam nie wracać. Wszędzie się wkręcisz, a bijesz się tylko wtedy, gdy przeciwnik patrzy w inną stronę.

piper:
  name: { en: Wandering Piper, pl: Dudziarz }
  icon: musical-notes
  sockets: [reputation, reputation]
  skills: [performance, persuasion, command, lore, carousing, riding]
  gear: [spear, sling, padded-jack, bagpipes, rations]
  text:
    en: No wedding, wake or forced march goes without you. You keep the company's heart up and its quarrels down.
    pl: Bez ciebie nie ma wesela, stypy ani forsownego marszu. Dodajesz kompanii ducha i gasisz jej swary.

captain:
  name: { en: Captain, pl: Rotmistrz }
  icon: knight-banner
  after: [sellsword, piper, swindler]
  reward: 12
  sockets: [tactics, reputation]
  skills: [command, melee, art-of-war, riding, intimidation, endurance]
  text:
    en: Now it is you who owes them their pay. You choose the ground, keep the line and write the letters afterwards.
    pl: Teraz to ty zalegasz innym z żołdem. Wybierasz pole, trzymasz szyk, a po wszystkim piszesz listy do rodzin.

night-hunter:
  name: { en: Night Hunter, pl: Upiornik }
  icon: stake-hammer
  after: [poacher, sellsword, charm-speaker]
  reward: 12
  sockets: [tactics, focus]
  skills: [shooting, melee, tracking, lore, composure, awareness]
  text:
    en: Villages send for you when somebody will not stay buried. You know what each thing fears, and bring plenty of it.
    pl: Wieś posyła po ciebie, gdy ktoś nie chce uleżeć w grobie. Wiesz, czego boi się każde licho, i nosisz tego spory zapas.

cloud-herder:
  name: { en: Cloud-herder, pl: Płanetnik }
  icon: lightning-storm
  after: [charm-speaker, field-surgeon, piper]
  reward: 12
  sockets: [focus, focus]
  skills: [rites, survival, lore, composure, awareness, herbalism]
  meters:
    power:
      length: 9
      marks:
        9:
          text: { en: The cloud breaks loose, pl: Chmura zrywa się z powroza }
          effects: stress +3
  text:
    en: A storm took you up one summer and put you down wet, three parishes away. Since then the weather has come to heel, mostly.
    pl: Pewnego lata porwała cię burza i odstawiła trzy parafie dalej. Odtąd pogoda chodzi ci przy nodze. Przeważnie.

examiner:
  name: { en: Examiner, pl: Instygator }
  icon: wax-seal
  after: [field-surgeon, swindler, poacher]
  reward: 12
  sockets: [focus, reputation]
  skills: [insight, awareness, persuasion, lore, medicine, intimidation]
  text:
    en: The court needed someone who knows how it is done, and did not ask how you know. You carry a seal, ask dull questions and remember the answers.
    pl: Sąd szukał kogoś, kto wie, jak się to robi, i nie pytał, skąd wie. Nosisz pieczęć, zadajesz nudne pytania i pamiętasz odpowiedzi.
