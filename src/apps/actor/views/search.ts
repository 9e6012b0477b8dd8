/** Text as it is compared in a search: without case or diacritics, so that "zolc" finds "Żółć". */
export const searchable = (text: string): string =>
  text.trim().toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
