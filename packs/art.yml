# The icons that the system itself uses.
default:
  character: cowled
  npc: hooded-figure
  party: three-friends
  store: two-coins
  tracker: sands-of-time
  action: crossed-swords
  skill: skills
  talent: laurels
  career: wax-seal
  circumstance: raining
  weapon: broadsword
  armour: breastplate
  gear: swap-bag
  partyCard: tattered-banner
  condition: lightning-tear
status:
  down: death-skull
  collapsed: knocked-out-stars
  broken: broken-heart
  fatigued: tired-eye
  distressed: screaming
