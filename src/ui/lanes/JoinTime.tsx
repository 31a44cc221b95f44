import moment from 'moment';
import 'moment/dist/locale/zh-cn.js';
import type { ReactNode } from 'react';
import { useText } from '../text.ts';

const LOCALES = { en: 'en', zh: 'zh-cn' };

export default function JoinTime({ atMs }: { atMs: number }): ReactNode {
  const time = moment(atMs).locale(useText(LOCALES));
  return (
    <time dateTime={time.toISOString()} title={time.format('LLLL')}>
      {time.format('HH:mm:ss')}
    </time>
  );
}
