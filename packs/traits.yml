# Keywords on cards, which talents can ask for. A card with `area` can have several targets.
aimed: { name: { en: Aimed, pl: Mierzona } }
area: { name: { en: Area, pl: Obszarowa } }
beast: { name: { en: Beast, pl: Zwierzęca } }
defence: { name: { en: Defence, pl: Obronna } }
fear: { name: { en: Fear, pl: Groza } }
healing: { name: { en: Healing, pl: Lecznicza } }
heavy: { name: { en: Heavy, pl: Ciężka } }
inquiry: { name: { en: Inquiry, pl: Śledztwo } }
order: { name: { en: Order, pl: Rozkaz } }
rite: { name: { en: Rite, pl: Obrzęd } }
song: { name: { en: Song, pl: Pieśń } }
swift: { name: { en: Swift, pl: Szybka } }
talk: { name: { en: Talk, pl: Rozmowa } }
travel: { name: { en: Travel, pl: Podróż } }
trick: { name: { en: Trick, pl: Fortel } }

# Keywords on weapons and other gear, which modifiers and requirements can ask for.
axe: { name: { en: Axe, pl: Topór } }
blade: { name: { en: Blade, pl: Ostrze } }
blunt: { name: { en: Blunt, pl: Obuchowa } }
bow: { name: { en: Bow, pl: Cięciwowa } }
flame: { name: { en: Flame, pl: Ogień } }
light: { name: { en: Light, pl: Lekka } }
polearm: { name: { en: Polearm, pl: Drzewcowa } }
thrown: { name: { en: Thrown, pl: Miotana } }
