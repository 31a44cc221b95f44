import { createContext, use } from 'react';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Text<Words> = Record<Language, Words>;

/** English sets the shape, so a string that Chinese lacks fails the type check. */
export function defineText<Words>(en: Words, zh: NoInfer<Words>): Text<Words> {
  return { en, zh };
}

/** Says something in both languages, for a message that outlives a switch between them. */
export function inBoth<Words>(text: Text<Words>, say: (words: Words) => string): Text<string> {
  return { en: say(text.en), zh: say(text.zh) };
}

export const LanguageContext = createContext<Language>('en');

export function useText<Words>(text: Text<Words>): Words {
  return text[use(LanguageContext)];
}
