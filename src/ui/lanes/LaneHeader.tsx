import type { ReactNode } from 'react';
import type { Profile } from '../../protocol/notices.ts';
import type { Settings } from '../../protocol/settings.ts';
import { useGameState } from '../game/context.ts';
import { useShownSettings } from '../inspector/use-playback.ts';
import { nameOf } from '../parts/player.ts';
import { WORDS } from '../parts/words.ts';
import { defineText, useText } from '../text.ts';
import { NameBox } from './NameBox.tsx';

const TEXT = defineText(
  {
    joined: 'Joined',
    presenter: 'Presenter',
    away: 'Away',
    pinned: 'Pinned',
    autopilot: 'On autopilot. Press a key to take over.',
    bot: 'Played by the server.',
    speed: (speed: number) => `speed ${speed}`,
    loss: (percent: number) => `${percent}% loss`,
    jitter: (amount: string) => `${amount} jitter`,
    replaying: 'Replaying your network',
    off: 'off',
  },
  {
    joined: '加入于',
    presenter: '主讲人',
    away: '掉线',
    pinned: '已置顶',
    autopilot: '自动驾驶中，按方向键接管。',
    bot: '由服务器操控。',
    speed: (speed) => `速度 ${speed}`,
    loss: (percent) => `丢包 ${percent}%`,
    jitter: (amount) => `抖动 ${amount}`,
    replaying: '正在回放你的网络',
    off: '关',
  },
);

interface Props {
  profile: Profile;
  isSelf: boolean;
  pinned: boolean;
}

export function LaneHeader({ profile, isSelf, pinned }: Props): ReactNode {
  const text = useText(TEXT);
  const words = useText(WORDS);
  const isLive = useGameState(({ playback }) => !playback);
  const replaying = useGameState(({ trace }) => isSelf && trace !== undefined);
  const hadAutopilot = useGameState(({ urlState }) => isSelf && urlState.autopilot);
  const hasAutopilot = useGameState((state) => isSelf && state.autopilot);
  const settings = useShownSettings(profile);
  return (
    <div className="lane-header">
      <div className="lane-name">
        {isSelf && isLive ? (
          <NameBox placeholder={words.person(profile.number)} />
        ) : (
          <bdi>{nameOf(profile, words)}</bdi>
        )}
        {isSelf && <span className="badge you">{words.you}</span>}
      </div>
      <p className="lane-joined">
        {text.joined} <time>{new Date(profile.joinedAtMs).toTimeString().slice(0, 'HH:mm:ss'.length)}</time>{' '}
        {profile.presenter && <span className="badge">{text.presenter}</span>}{' '}
        {pinned && <span className="badge">{text.pinned}</span>}{' '}
        {profile.presence === 'away' && <span className="badge">{text.away}</span>}
      </p>
      {profile.kind === 'bot' && <p className="lane-note">{text.bot}</p>}
      {!isSelf && settings && <TheirSettings settings={settings} />}
      {replaying && isLive ? (
        <p className="lane-note link-faults">{text.replaying}</p>
      ) : (
        settings && <LinkFaults settings={settings} />
      )}
      {hadAutopilot && (
        // It keeps its room, or the press that ends the autopilot would move the buttons below.
        <p className="lane-note" style={{ visibility: hasAutopilot && isLive ? undefined : 'hidden' }}>
          {text.autopilot}
        </p>
      )}
    </div>
  );
}

function TheirSettings({ settings }: { settings: Settings }): ReactNode {
  const text = useText(TEXT);
  const words = useText(WORDS);
  const { delayMs, speed } = settings;
  return (
    <>
      <p>
        {words.ms(delayMs)} · {text.speed(speed)}
      </p>
      <p className="lane-note their-techniques">
        {(['predict', 'reconcile', 'interpolate'] as const).map((technique) =>
          settings[technique] ? (
            <span key={technique}>{words[technique]}</span>
          ) : (
            <s key={technique}>
              {words[technique]}
              <span className="visually-hidden"> {text.off}</span>
            </s>
          ),
        )}
      </p>
    </>
  );
}

/** Their controls are in a panel, so without this a rough link would be a mystery. */
function LinkFaults({ settings: { jitterMs, lossPct } }: { settings: Settings }): ReactNode {
  const text = useText(TEXT);
  const { ms } = useText(WORDS);
  const faults = [jitterMs > 0 && text.jitter(ms(jitterMs)), lossPct > 0 && text.loss(lossPct)].filter(
    Boolean,
  );
  return faults.length > 0 && <p className="lane-note link-faults">{faults.join(' · ')}</p>;
}
