# Set marks on cards. Every hero holds the standard set.
standard: { name: { en: Standard, pl: Podstawowy } }
steel: { name: { en: Steel, pl: Stal } }
wildwood: { name: { en: Wildwood, pl: Knieja } }
highroad: { name: { en: Highroad, pl: Gościniec } }
old-ways: { name: { en: Old Ways, pl: Stara wiara } }
bestiary: { name: { en: Bestiary, pl: Bestiariusz } }
