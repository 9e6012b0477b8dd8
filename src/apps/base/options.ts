/** One entry of a `select`. */
export interface Option {
  value: string;
  label: string;
  selected?: boolean;
  disabled?: boolean;
}

export const marked = (options: readonly Option[], chosen: string): Option[] =>
  options.map((option) => ({ ...option, selected: option.value === chosen }));
