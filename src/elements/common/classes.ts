/** The names whose conditions hold, as the text of a `class` or a `part`. */
export const classesOf = (conditions: Record<string, unknown>): string =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(' ');
