# The personal meters that shipped talents give.
favour: { name: { en: Favour, pl: Łaska } }
power: { name: { en: Power, pl: Moc } }
