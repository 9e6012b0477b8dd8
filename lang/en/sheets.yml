ANIMUSZ:
  Field:
    badNumber: "{label}: enter a whole number from {min} to {max}. It stays at {kept}."
    blank: "{label} cannot be empty. It stays “{kept}”."
    less: "{label}: one less"
    more: "{label}: one more"
    image: Change the picture
  Dialog: { "yes": "Yes", cancel: Cancel }
