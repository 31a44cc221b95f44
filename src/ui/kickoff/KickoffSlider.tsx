import type { ReactNode } from 'react';
import { KICKOFF_RANGES } from '../../kickoff/ranges.ts';
import { wholeNumberIn } from '../../protocol/settings.ts';
import { Slider } from '../parts/SettingSlider.tsx';
import { defineText, useText } from '../text.ts';
import { useKickoffSetting } from './use-kickoff-setting.ts';

type Setting = keyof typeof KICKOFF_RANGES;

const TEXT = defineText<Record<Setting, [label: string, unit: string]>>(
  {
    aRoundTripMs: ['A’s round trip', 'ms'],
    aJitterMs: ['A’s jitter', 'ms'],
    aLossPct: ['A’s loss', '%'],
    bRoundTripMs: ['B’s round trip', 'ms'],
    bJitterMs: ['B’s jitter', 'ms'],
    bLossPct: ['B’s loss', '%'],
    inputDelayTicks: ['Input delay', 'ticks'],
    maxRollbackTicks: ['Rollback limit', 'ticks'],
  },
  {
    aRoundTripMs: ['A 的往返时间', '毫秒'],
    aJitterMs: ['A 的抖动', '毫秒'],
    aLossPct: ['A 的丢包', '%'],
    bRoundTripMs: ['B 的往返时间', '毫秒'],
    bJitterMs: ['B 的抖动', '毫秒'],
    bLossPct: ['B 的丢包', '%'],
    inputDelayTicks: ['输入延迟', '帧'],
    maxRollbackTicks: ['回滚上限', '帧'],
  },
);

export function KickoffSlider({ setting }: { setting: Setting }): ReactNode {
  const [label, unit] = useText(TEXT)[setting];
  const [value, setValue] = useKickoffSetting(setting);
  const range = KICKOFF_RANGES[setting];
  return (
    <Slider
      label={label}
      unit={unit}
      range={range}
      schema={wholeNumberIn(range)}
      value={value}
      onChange={setValue}
    />
  );
}
