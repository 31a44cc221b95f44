import { defineText, inBoth, type Text } from '../text.ts';
import type { BadValue } from './url.ts';

const SHOWN_LENGTH = 30;

const BAD_VALUE = defineText(
  ({ parameter, value, allowed }: BadValue) =>
    `Ignored “${value}” for ${parameter}. Allowed: ${
      typeof allowed === 'string' ? allowed : `up to ${allowed.maxLength} printable characters`
    }.`,
  ({ parameter, value, allowed }) =>
    `已忽略 ${parameter} 的值“${value}”。允许的值：${
      typeof allowed === 'string' ? allowed : `最多 ${allowed.maxLength} 个可打印字符`
    }。`,
);

export function badValueNotice(bad: BadValue): Text<string> {
  const value = bad.value.length > SHOWN_LENGTH ? `${bad.value.slice(0, SHOWN_LENGTH)}…` : bad.value;
  return inBoth(BAD_VALUE, (say) => say({ ...bad, value }));
}

export const PRESENTED_NOTICE = defineText<string>(
  'The presenter set your controls.',
  '主讲人更改了你的设置。',
);
