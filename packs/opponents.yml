deserter:
  name: { en: Deserter, pl: Dezerter }
  icon: brutal-helm
  tint: rust
  minion: true
  body: [5, 4, 5, 4, 4]
  mind: [4, 3, 3, 4, 3]
  skills: { melee: 7 }
  cards: [strike, shove, guard]
  gear: [spear, padded-jack]
  text:
    en: He has cut the badge from his coat, and the darker patch shows its shape exactly.
    pl: Odpruł z kubraka znak chorągwi, a ciemniejsza plama dokładnie powtarza jego kształt.
  notes:
    en: Brave in a group. He runs when his leader falls.
    pl: Odważny w kupie. Ucieka, gdy padnie herszt.
