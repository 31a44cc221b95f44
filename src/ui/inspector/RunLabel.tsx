import { type ReactNode, use } from 'react';
import type { Playback } from '../../analysis/recording/playback.ts';
import type { Setup } from '../../emulation/setup.ts';
import type { Settings } from '../../protocol/settings.ts';
import { useGame, useGameState } from '../game/context.ts';
import { settingName, settingValue } from '../parts/setting-names.ts';
import { defineText, type Language, LanguageContext, useText } from '../text.ts';
import './run-label.css';
import { usePlaybackView } from './use-playback.ts';

const TEXT = defineText(
  {
    recorded: 'Recorded with',
    unknown: 'This run was saved without its settings, so they are unknown.',
    controls: 'The controls set the live room.',
    trace: 'A network trace',
    inspect: 'Open the inspector',
  },
  {
    recorded: '记录时的设置：',
    unknown: '这份记录没有保存设置，因此无从得知。',
    controls: '页面上的控件只作用于实时房间。',
    trace: '回放的网络记录',
    inspect: '打开检查器',
  },
);

/** Says what a paused or opened run was made with, at the cursor, since the controls show today's settings. */
export default function RunLabel({ playback }: { playback: Playback }): ReactNode {
  const text = useText(TEXT);
  const language = use(LanguageContext);
  usePlaybackView(playback);
  const { setup } = playback;
  const game = useGame();
  const isInspecting = useGameState(({ panel }) => panel === 'inspector');
  return (
    <div className="run-label">
      {!isInspecting && (
        <button type="button" onClick={() => game.showPanel('inspector')}>
          {text.inspect}
        </button>
      )}
      <p>
        {setup && `${text.recorded} `}
        <b>{setup ? describe(setup, language).join(' · ') : text.unknown}</b> <span>{text.controls}</span>
      </p>
    </div>
  );
}

/** Leaves out what had no effect. No line breaks inside a part. */
function describe({ settings, hasTrace }: Setup, language: Language): string[] {
  const { jitterMs, lossPct, uplinkPct, transport, mode, predict, interpolate, compensate } = settings;
  const value = (key: keyof Settings): string => settingValue(key, settings, language);
  // A switch that is on needs only its name.
  const named = (key: keyof Settings): string =>
    settingName(key, language) + (settings[key] === true ? '' : ` ${value(key)}`);
  const link = [named('delayMs'), jitterMs > 0 && named('jitterMs'), lossPct > 0 && named('lossPct')];
  const interpolation = mode === 'buffer' ? named('bufferMs') : value('mode');
  return [
    ...(hasTrace ? [TEXT[language].trace] : link),
    uplinkPct !== 50 && named('uplinkPct'),
    value('transport'),
    transport === 'datagram' && named('resend'),
    named('snapshotRateHz'),
    named('speed'),
    named('predict'),
    predict && named('reconcile'),
    interpolate ? interpolation : named('interpolate'),
    !compensate && named('compensate'),
  ]
    .filter((part) => part !== false)
    .map((part) => part.replaceAll(' ', '\u00a0'));
}
