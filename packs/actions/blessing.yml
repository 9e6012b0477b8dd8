# These fill and spend Favour, which the talent Devout gives.
short-prayer:
  name: { en: Short Prayer, pl: Krótki pacierz }
  icon: prayer
  type: blessing
  set: old-ways
  traits: [rite]
  text:
    en: The saints are busy. Come to the point.
    pl: Święci mają pełne ręce roboty. Mów, o co chodzi.
  both: { test: composure, recharge: 1 }
  green:
    success: { 0: Favour +2, 2: Favour +3 }
    boons: { 1: self guarded 1 }
  red:
    mis: 4
    success: { 0: Favour +3; self inspired 1, 2: Favour +4; self inspired 2 }
    banes: { 1: stress +1 }

borrowed-breath:
  name: { en: Borrowed Breath, pl: Pożyczony oddech }
  icon: holy-symbol
  type: blessing
  set: old-ways
  traits: [rite, healing]
  text:
    en: Not today, you say, and somebody listens.
    pl: Jeszcze nie dziś, mówisz, i ktoś cię słucha.
  both: { test: composure, recharge: 3, reach: near, targets: 1 }
  green:
    cost: Favour 2
    mis: 2
    success: { 0: target heal 4, 2: target heal 6 }
    boons: { 1: target stress -1 }
  red:
    cost: Favour 3
    success: { 0: target heal 8; fatigue +1, 2: target heal 10; fatigue +1 }
    banes: { 1: stress +1 }
