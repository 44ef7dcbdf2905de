export function fileName(path: string): string {
  return path.split(/[\\/]/).filter(Boolean).at(-1) ?? path;
}

/** Windows Explorer's "Copy as path" adds quotes, which no Windows path can hold. */
export function unquoted(path: string): string {
  return path.replace(/^"(.+)"$/, "$1");
}
