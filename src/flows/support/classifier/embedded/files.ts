/** The text files under `data/`, by path. The build fills in the compiled module, so that a bundle needs no files. */
export const files: Readonly<Record<string, string>> = {};
