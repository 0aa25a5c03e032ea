interface Policy {
  createHTML(markup: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

const passThrough: Policy = { createHTML: (markup) => markup };

let policy: Policy | undefined;

/**
 * Parses into an inert document, from which only text is ever taken.
 * Trusted Types guard `DOMParser` all the same, hence the policy.
 */
export function parseMarkup(markup: string, type: DOMParserSupportedType): Document {
  policy ??=
    typeof trustedTypes === 'undefined'
      ? passThrough
      : trustedTypes.createPolicy('frosty-games', passThrough);
  return new DOMParser().parseFromString(policy.createHTML(markup), type);
}
