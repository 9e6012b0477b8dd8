ANIMUSZ:
  Field:
    badNumber: "{label}: wpisz liczbę całkowitą od {min} do {max}. Zostaje {kept}."
    blank: "{label}: to pole nie może być puste. Zostaje „{kept}”."
    less: "{label}: o jeden mniej"
    more: "{label}: o jeden więcej"
    image: Zmień obraz
  Dialog: { "yes": Tak, cancel: Anuluj }
