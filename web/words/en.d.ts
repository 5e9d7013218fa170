// What `catalogue` in `crates/noughts-words` makes of a language's Fluent files.

export type Part =
  string | { message: string } | { argument: string; variants?: [string, Part[]][]; usual: number };

export const tag: string;
export const messages: Record<string, Part[] | undefined>;
