ANIMUSZ:
  Reach:
    band: { engaged: w zwarciu, near: blisko, far: daleko, beyond: bardzo daleko }
    targets: { one: "{count} cel", few: "do {count} celów", many: "do {count} celów" }
    whom: { everyone: wszyscy, enemies: wrogowie, allies: sojusznicy }
    where:
      engaged: { target: w zwarciu z celem, self: w zwarciu z tobą }
      near: { target: blisko celu, self: blisko ciebie }
    named: "{name} ({distance})"
    caught: "Obszar obejmie: {names}."
    rollAimless: Rzuć bez celu
    useAimless: Użyj bez celu
    giveTarget: Wskaż cel
    filter:
      distance: "cel {distance}"
      engaged: w zwarciu z wrogiem
      free: poza zwarciem
    editor:
      title: Zasięg i cele
      reach: Zasięg
      unlimited: Bez ograniczeń
      targets: Limit celów (0 to brak)
      area: Obszar
      around: Liczony od
      centre: { target: Celu, self: Używającego }
      whom: Kogo obejmuje
      distance: Odległość celu
      engagement: Zwarcie
  Source:
    longShot: Daleki strzał
    engaged: Strzał w zwarciu
  Refusal:
    alreadyAimed: Ta akcja ma już swoje cele albo nic celowi nie robi.
    nobodyInReach: Nikogo nie ma w zasięgu.
    outOfReach: "{name} jest poza zasięgiem: cel jest {distance}, a musi być {reach}."
    outsideArea: "{name} jest poza obszarem działania karty."
    tooManyTargets:
      one: "Za dużo celów: ta karta może mieć jeden, a wybrano {chosen}."
      few: "Za dużo celów: ta karta może mieć najwyżej {count}, a wybrano {chosen}."
      many: "Za dużo celów: ta karta może mieć najwyżej {count}, a wybrano {chosen}."
  Settings:
    measure:
      name: Mierz odległości
      hint: Sprawdza zasięg karty między żetonami i wybiera te, które są w jej obszarze. Bez żetonów i tak nic nie jest mierzone.
    engagedSpaces:
      name: Zwarcie, w polach siatki
      hint: Sąsiednie żetony dzieli 1 pole, niezależnie od tego, czy pole na scenie ma 5 stóp, czy 2 metry.
    nearSpaces: { name: "Blisko, w polach siatki", hint: "Największa odległość, która liczy się jeszcze jako bliska." }
    farSpaces: { name: "Daleko, w polach siatki", hint: Dalej sięga tylko karta bez określonego zasięgu. }
  Workshop:
    problem:
      reachUnread: "„{value}” nie jest zasięgiem, więc karta sięga na każdą odległość. Do wyboru: {choices}."
      targetsUnread: „{value}” nie jest liczbą celów od 1 do {max}, więc karta może ich mieć dowolnie wiele.
      areaUnread: "„{value}” nie jest obszarem, więc karta go nie ma. Napisz, kto ({whom}) i gdzie ({where})."
    words:
      column: { reach: zasięg, targets: cele | liczba celów, area: obszar }
      aim:
        { any: dowolny | dowolna | dowolnie | bez ograniczeń, upTo: do | najwyżej | maks, targets: cel | cele | celów }
      band: { engaged: zwarcie | w zwarciu | wręcz | dotyk, near: blisko | bliski, far: daleko | daleki }
