standard:
  name: { en: The Tar Kiln, pl: Smolarnia }
  foes: { deserter: 4 }
