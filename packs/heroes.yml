# body: Strength, Agility, Toughness, Dexterity, Perception. mind: Intelligence, Intuition, Charisma, Willpower, Memory.
# The standard cards, and the career's unique talent and gear, are added by the build.
halszka:
  name: { en: Halszka Ironside, pl: Halszka Żelazna }
  icon: swordwoman
  tint: blood
  career: sellsword
  body: [7, 5, 7, 4, 5]
  mind: [4, 6, 5, 5, 3]
  education: 4
  skills: { melee: 9, athletics: 7, brawling: 7, intimidation: 6, command: 5 }
  cards: [overhead-blow, shield-bash, reaping-swing]
  talents: [heavy-hand, hard-to-kill]
  money: 6
  text:
    en: She served nine years under four banners and still has the paper that says what she is owed. She counts the company every morning and every night, and does not sleep until the number is right.
    pl: Dziewięć lat służyła pod czterema chorągwiami i wciąż nosi kwit na zaległy żołd. Co rano i co wieczór liczy kompanię. Nie zaśnie, póki rachunek się nie zgodzi.
  notes:
    en: Stand in front. Stay green while you are outnumbered, and turn red when one blow can end it.
    pl: Stawaj z przodu. Póki wrogów jest więcej, trzymaj się zielonej strony. Na czerwoną przejdź, gdy jeden cios może skończyć sprawę.

kuna:
  name: { en: Jarek the Marten, pl: Jarek Kuna }
  icon: cowled
  tint: moss
  career: poacher
  body: [4, 6, 5, 7, 7]
  mind: [4, 6, 3, 5, 4]
  education: 4
  skills: { shooting: 9, tracking: 8, stealth: 7, survival: 6 }
  cards: [aimed-shot, two-in-the-air, pinning-shot]
  talents: [hawk-eye, woodwise]
  money: 3
  text:
    en: The forester took two of his fingers, from the wrong hand. He speaks little, sleeps outside even when the inn is paid for, and sends every other penny to a sister whom nobody has seen.
    pl: Gajowy uciął mu dwa palce, tyle że nie u tej ręki. Mówi mało, śpi pod gołym niebem, nawet gdy nocleg opłacony, a co drugi grosz posyła siostrze, której nikt nie widział.
  notes:
    en: Keep your distance and lead the way. Save One Arrow for a shot that is likely to hit.
    pl: Trzymaj dystans i prowadź drużynę. Jedną strzałę zachowaj na strzał, który ma duże szanse trafić.

ambrozy:
  name: { en: Master Ambrose, pl: Mistrz Ambroży }
  icon: monk-face
  tint: slate
  career: field-surgeon
  body: [4, 4, 5, 6, 4]
  mind: [7, 6, 4, 4, 5]
  education: 6
  skills: { medicine: 9, shooting: 8, art-of-war: 8, herbalism: 6, insight: 6, composure: 4 }
  cards: [field-surgery, read-the-field, point-blank]
  talents: [quick-study, steady-hands]
  money: 11
  text:
    en: He left the academy one examination short, over a matter of a borrowed corpse. He is rude to the living, gentle with the dying, and keeps notes on both.
    pl: Z akademii odszedł na jeden egzamin przed końcem, z powodu pewnego pożyczonego nieboszczyka. Dla żywych opryskliwy, dla konających łagodny. O jednych i drugich robi notatki.
  notes:
    en: Shoot until someone needs you. A hero at 0 Life gets up with any healing at all.
    pl: Strzelaj, dopóki nikt cię nie potrzebuje. Bohatera, który padł, stawia na nogi każde leczenie.

wierzba:
  name: { en: Mother Willow, pl: Matka Wierzba }
  icon: nun-face
  tint: plum
  career: charm-speaker
  body: [3, 4, 5, 5, 4]
  mind: [4, 6, 5, 8, 6]
  education: 5
  skills: { rites: 10, lore: 7, intimidation: 8, insight: 7, shooting: 6 }
  cards: [evil-eye, knot-the-breath, circle-of-salt]
  talents: [old-formulas, ill-famed]
  money: 4
  text:
    en: She brought half of her village into the world and laid out the other half, until a bad harvest needed someone to blame. She says that she is only walking the same way as the rest of you.
    pl: Pół wsi przyjęła na świat, drugie pół ubrała do trumny, aż przyszedł nieurodzaj i trzeba było znaleźć winną. Twierdzi, że po prostu idzie w tę samą stronę co wy.
  notes:
    en: Your curses ignore armour, but they cost stress. Watch it, and keep Halszka between you and the enemy.
    pl: Twoje klątwy nie dbają o pancerz, ale kosztują stres. Pilnuj go i trzymaj się za plecami Halszki.
