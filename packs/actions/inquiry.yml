# Cards for investigating. The GM answers truthfully.
read-the-ground:
  name: { en: Read the Ground, pl: Czytanie śladów }
  icon: footsteps
  type: support
  set: wildwood
  traits: [inquiry]
  text:
    en: Three men, one lame horse, and somebody who did not want to come.
    pl: Trzech ludzi, kulawy koń i ktoś, kto nie chciał z nimi iść.
  both: { test: tracking, recharge: 4 }
  green:
    mis: 2
    rules: { en: "Pass: learn who came this way.", pl: "Sukces: wiesz, kto tędy szedł." }
    success: { 0: self inspired 1, 2: self inspired 1; Chase +1 }
    boons: { 1: fortune +1 }
  red:
    rules: { en: "Pass: learn who, when and where to.", pl: "Sukces: wiesz kto, kiedy i dokąd." }
    success: { 0: party inspired 1; Chase +1, 2: party inspired 1; Chase +2 }
    banes: { 1: party fatigue +1 }

turn-it-over:
  name: { en: Turn It Over, pl: Do góry nogami }
  icon: magnifying-glass
  type: support
  set: highroad
  traits: [inquiry]
  text:
    en: Under the threshold, behind the icon, in the flour. People have no imagination.
    pl: Pod progiem, za świętym obrazem, w mące. Ludzie nie mają wyobraźni.
  both: { test: awareness, recharge: 5 }
  green:
    rules: { en: "Pass: find one hidden thing, and leave no trace.", pl: "Sukces: znajdujesz jedną skrytkę bez śladu." }
    success: { 0: fortune +1 }
    boons: { 1: self hidden 1 }
  red:
    rules: { en: "Pass: find them all. It shows.", pl: "Sukces: znajdujesz wszystkie. Zostaje bałagan." }
    success: { 0: fortune +2; fatigue +1 }
    banes: { 1: self damage 1 }

what-the-body-says:
  name: { en: What the Body Says, pl: Oględziny }
  icon: chalk-outline-murder
  type: support
  set: steel
  traits: [inquiry]
  text:
    en: The only witness who does not change his story.
    pl: Jedyny świadek, który nie zmienia zeznań.
  both: { test: medicine, recharge: 4, if: { en: You have a body to examine., pl: Masz przed sobą zwłoki. } }
  green:
    mis: 2
    rules: { en: "Pass: learn how and when.", pl: "Sukces: wiesz, jak i kiedy." }
    success: { 0: self inspired 2 }
    boons: { 1: fortune +1 }
  red:
    rules: { en: "Pass: learn the killer's weakness too.", pl: "Sukces: znasz też słabość zabójcy." }
    success: { 0: party inspired 2; stress +1 }
    banes: { 2: self feverish }

ear-to-the-door:
  name: { en: Ear to the Door, pl: Ucho przy drzwiach }
  icon: wooden-door
  type: special
  set: highroad
  traits: [inquiry, trick]
  text:
    en: Nobody hears good of themselves this way, but much else.
    pl: O sobie nic dobrego się tak nie usłyszy, za to o innych sporo.
  both: { test: stealth, recharge: 3 }
  green:
    mis: 2
    rules: { en: "Pass: learn who is inside.", pl: "Sukces: wiesz, kto jest w środku." }
    success: { 0: self hidden 2 }
  red:
    rules: { en: "Pass: learn what they plan.", pl: "Sukces: wiesz, co zamierzają." }
    success: { 0: self hidden 2; self inspired 2, 2: self hidden 3; party inspired 1 }
    banes: { 1: self exposed 2 }

parish-books:
  name: { en: The Parish Books, pl: Księgi parafialne }
  icon: bookshelf
  type: support
  set: old-ways
  traits: [inquiry]
  text:
    en: Married in May, christening in August. Now we are getting somewhere.
    pl: Ślub w maju, chrzciny w sierpniu. No, wreszcie coś mamy.
  both: { test: lore, recharge: 6 }
  green:
    rules: { en: "Pass: ask one question about the past.", pl: "Sukces: zadaj jedno pytanie o przeszłość." }
    success: { 0: party fortune +1 }
    boons: { 1: stress -1 }
  red:
    rules: { en: "Read all night. Pass: ask three.", pl: "Czytasz całą noc. Sukces: zadaj trzy." }
    success: { 0: party fortune +2; fatigue +2, 2: party fortune +3; fatigue +2 }

two-and-two:
  name: { en: Two and Two, pl: Po nitce do kłębka }
  icon: yarn
  type: support
  set: highroad
  traits: [inquiry]
  rank: 2
  prerequisites: Intelligence 6
  text:
    en: You have known since Tuesday. You have only just noticed.
    pl: Wiesz to od wtorku, tylko dopiero teraz to do ciebie dotarło.
  both: { test: intelligence, recharge: 6 }
  green:
    mis: 2
    rules: { en: "Pass: learn which clue matters most.", pl: "Sukces: wiesz, który trop jest najważniejszy." }
    success: { 0: self inspired 1; stress -1, 2: self inspired 2; stress -2 }
  red:
    rules: { en: "Pass: learn whether your guess is right.", pl: "Sukces: wiesz, czy twój domysł jest trafny." }
    success: { 0: party inspired 1; fortune +1, 2: party inspired 2; fortune +2 }
    banes: { 1: tension +1 }
