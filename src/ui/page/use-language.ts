import { useLocalStorageState } from 'ahooks';
import { useEffect } from 'react';
import { useSetting } from '../game/context.ts';
import { type Language, LANGUAGES } from '../text.ts';

const TAGS: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

/** The link's language, else the one last chosen here, else the browser's. */
export function useLanguage(): [Language, (language: Language) => void] {
  const [linked, setLinked] = useSetting('language');
  const [stored, setStored] = useLocalStorageState<string>('lagtrack.language');
  const wishes = [linked, stored, ...navigator.languages.map((tag) => tag.split('-')[0])];
  const language = wishes.find((wish): wish is Language => LANGUAGES.some((known) => known === wish)) ?? 'en';
  useEffect(() => {
    document.documentElement.lang = TAGS[language];
  }, [language]);

  const choose = (chosen: Language): void => {
    setStored(chosen);
    setLinked(chosen);
  };
  return [language, choose];
}
