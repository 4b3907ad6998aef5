// A rule goes by its path in a rules file, such as "ranks.S.chance".

export const valueAt = (rules: unknown, path: string): unknown =>
  path.split(".").reduce((node, key) => (node as Record<string, unknown> | undefined)?.[key], rules);
