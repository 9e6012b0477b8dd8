/** Every file and folder that a manifest names. */
export const pathsOf = (manifest): string[] => [
  manifest.license,
  ...manifest.esmodules,
  ...manifest.styles.map(({ src }) => src),
  ...manifest.languages.map(({ path }) => path),
  ...manifest.packs.map(({ path }) => path),
];
