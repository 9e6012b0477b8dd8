# The adventures that import in one click, in the order of play. Each holds the text of the same key in adventure/,
# and every handout, scene and actor that the text links to. `cover` is one of the maps.
bell-of-alder-ford:
  name: { en: The Bell of Alder Ford, pl: Dzwon z Olszowego Brodu }
  cover: tar-kiln
  text:
    en: The first evening, which teaches the rules. A village has rung its bell at dusk for a hundred years, and last night it had none to ring.
    pl: Pierwszy wieczór, który uczy zasad. Wieś od stu lat dzwoni o zmierzchu, a wczoraj nie miała w co.

toll-at-crooked-tower:
  name: { en: The Toll at Crooked Tower, pl: Myto pod Krzywą Wieżą }
  cover: tower-yard
  text:
    en: The second evening. A robber knight has a chain across the river, a founder in his cellar and a cannon that knocks at night.
    pl: Drugi wieczór. Raubritter ma łańcuch w poprzek rzeki, ludwisarza w lochu i armatę, która puka po nocach.

long-shift:
  name: { en: The Long Shift, pl: Długa szychta }
  cover: treasury
  text:
    en: The third evening. Thirty miners went down nine days ago, and cannot stop work until somebody rings.
    pl: Trzeci wieczór. Trzydziestu górników zjechało dziewięć dni temu i nie może przerwać pracy, póki ktoś nie zadzwoni.
