/** Every file and folder that a manifest names. */
export const pathsOf = (manifest): string[] => [
  manifest.license,
  ...manifest.esmodules,
  ...manifest.styles.map(({ src }) => src),
  ...manifest.languages.map(({ path }) => path),
  ...manifest.packs.map(({ path }) => path),
  // Pictures are named from Foundry's data folder.
  ...[
    manifest.background,
    ...manifest.media.flatMap(({ url, thumbnail }) => [url, thumbnail]),
    ...manifest.packs.map(({ banner }) => banner),
  ].map((path) => path.replace(`systems/${manifest.id}/`, "")),
];
