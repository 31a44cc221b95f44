import type { ReactNode } from 'react';
import type { Shot } from '../../analysis/shot-log.ts';
import { RUNNER_WIDTH } from '../../game/runner.ts';
import { TICK_MS } from '../../game/time.ts';
import type { Position, Verdict } from '../../protocol/notices.ts';
import { useGameState, useSetting } from '../game/context.ts';
import { nameOf } from '../parts/player.ts';
import { SETTING_NAMES } from '../parts/setting-names.ts';
import { Toggle } from '../parts/Toggle.tsx';
import { NOT_MEASURED, WORDS } from '../parts/words.ts';
import { defineText, useText } from '../text.ts';
import { AimButton } from './AimButton.tsx';
import { MARK_TEXT, outcomeOf, shotToExplain } from './ShotMarks.tsx';
import { useShots } from './use-shots.ts';

const LISTED_TARGETS = 5;

const TEXT = defineText(
  {
    intro:
      'Tag (F) fires a beam at your position, across all lanes. It knocks away whoever it touches, and a jump dodges it. But you aim at where the others were, and your shot arrives later still.',
    compensateDoes:
      'The server rewinds the others to the moment that your screen was showing, and judges there.',
    limit:
      'The server rewinds 1 second at most. Your client names the moment, so without a limit a slow or lying player could hit someone who got away long ago.',
    none: 'No shot yet.',
    pending: 'Fired. Waiting for the server…',
    lost: 'Lost: the server never played the input that carried this shot. The link lost it, or the input queue dropped it.',
    denied: { tagOff: 'Denied: the presenter switched Tag off.', tooOften: 'Denied: too many shots.' },
    judged: (beamX: number, rewound: string) => `Beam at ${beamX}. The server rewound ${rewound}.`,
    limited: 'That is its limit: your view was further back.',
    offRunner: (distance: string) =>
      `The beam was ${distance} from your runner. The server plays your earlier inputs before it fires, and only Predict with Reconcile draws you where they lead.`,
    shot: (number: number) => `Shot ${number}`,
    runner: 'Runner',
    result: 'Result',
    inAir: (x: number) => `${x}, in the air`,
  },
  {
    intro:
      '射击（F）会在你所在的位置发出一道贯穿所有跑道的光束，碰到的角色会被击退，跳起来则能躲开。可你瞄准的是别人过去的位置，而这次射击到达服务器时就更晚了。',
    compensateDoes: '服务器把其他角色回溯到你屏幕上显示的那一刻，再做判定。',
    limit:
      '服务器最多回溯 1 秒。那个时刻由你的客户端报告，若不设上限，网速很慢或作弊的玩家就能打中早已跑开的人。',
    none: '还没有射击。',
    pending: '已发射，等待服务器判定…',
    lost: '丢失：服务器没有执行携带这次射击的输入。它在链路上丢了，或被输入队列丢弃。',
    denied: { tagOff: '被拒绝：主讲人关闭了射击。', tooOften: '被拒绝：射击过于频繁。' },
    judged: (beamX, rewound) => `光束位于 ${beamX}。服务器回溯了 ${rewound}。`,
    limited: '这已是上限：你的画面比这还要早。',
    offRunner: (distance) =>
      `光束离你的角色 ${distance}。服务器先执行你之前的输入再发射，而只有同时开启预测与和解，角色才会画在这些输入到达的位置。`,
    shot: (number) => `第 ${number} 发`,
    runner: '角色',
    result: '结果',
    inAir: (x) => `${x}（空中）`,
  },
);

export default function TagPanel(): ReactNode {
  const text = useText(TEXT);
  const marks = useText(MARK_TEXT);
  const names = useText(SETTING_NAMES);
  const { ms, units } = useText(WORDS);
  const [compensate, setCompensate] = useSetting('compensate');
  const shots = useShots();
  const shot = shotToExplain(shots);

  const summary = (): string => {
    if (!shot?.verdict) return !shot ? text.none : shot.lost ? text.lost : text.pending;
    const { denied, beamX, rewoundSteps, limited } = shot.verdict;
    if (denied) return text.denied[denied];
    return `${text.judged(beamX, ms(rewoundSteps * TICK_MS))} ${limited ? text.limited : ''}`;
  };
  return (
    <>
      <p>{text.intro}</p>
      <Toggle
        label={names.compensate}
        description={text.compensateDoes}
        checked={compensate}
        onChange={setCompensate}
      />
      <div className="row">
        <AimButton />
      </div>
      <p role="status">{summary()}</p>
      {shot && shot.offsetFromRunner > RUNNER_WIDTH / 2 && (
        <p className="hint">{text.offRunner(units(shot.offsetFromRunner))}</p>
      )}
      <Targets shot={shot} />
      <ol className="shot-list hint">
        {shots.map((each) => (
          <li key={each.seq} aria-current={each === shot}>
            {text.shot(each.number)} <b>{marks[outcomeOf(each)]}</b>
          </li>
        ))}
      </ol>
      <p className="hint">{text.limit}</p>
    </>
  );
}

/** The runners nearest to the beam. Its heading is also the key to the marks on the lanes. */
function Targets({ shot }: { shot: Shot | undefined }): ReactNode {
  const text = useText(TEXT);
  const marks = useText(MARK_TEXT);
  const words = useText(WORDS);
  const players = useGameState(({ room }) => room.players);
  const { targets = [], beamX = 0 } = shot?.verdict ?? {};
  const distance = ({ judged }: Verdict['targets'][number]): number => Math.abs(judged.x - beamX);
  const place = (at: Position | undefined): ReactNode =>
    !at ? NOT_MEASURED : at.y > 0 ? text.inAir(Math.round(at.x)) : Math.round(at.x);
  return (
    <table>
      <thead>
        <tr>
          <th>{text.runner}</th>
          {(['seen', 'judged', 'actual'] as const).map((mark) => (
            <th key={mark}>
              <i className="mark" data-mark={mark} /> {marks[mark]}
            </th>
          ))}
          <th>{text.result}</th>
        </tr>
      </thead>
      <tbody>
        {targets
          .toSorted((a, b) => distance(a) - distance(b))
          .slice(0, LISTED_TARGETS)
          .map(({ id, judged, actual, hit }) => {
            const profile = players.find((player) => player.id === id);
            return (
              <tr key={id}>
                <th scope="row">
                  <bdi>{profile ? nameOf(profile, words) : NOT_MEASURED}</bdi>
                </th>
                <td>{place(shot?.seen.get(id))}</td>
                <td>{place(judged)}</td>
                <td>{place(actual)}</td>
                <td>{hit ? marks.hit : marks.miss}</td>
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}
