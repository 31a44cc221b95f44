import type { CSSProperties, ReactNode } from 'react';
import { isSettled, type Shot } from '../../analysis/shot-log.ts';
import { JUMP_HEIGHT, RUNNER_WIDTH, TRACK_LENGTH } from '../../game/runner.ts';
import type { Position } from '../../protocol/notices.ts';
import { useGameState } from '../game/context.ts';
import { defineText, useText } from '../text.ts';
import './marks.css';
import { useShots } from './use-shots.ts';

export const MARK_TEXT = defineText(
  {
    seen: 'You saw',
    judged: 'Server judged',
    actual: 'Really was',
    hit: 'Hit',
    miss: 'Miss',
    denied: 'Denied',
    lost: 'Lost',
    pending: 'Waiting',
    spared: 'In a lesson',
    offRunner: 'Fired from where your inputs lead',
  },
  {
    seen: '你看到的',
    judged: '服务器判定',
    actual: '实际位置',
    hit: '命中',
    miss: '未中',
    denied: '被拒绝',
    lost: '丢失',
    pending: '等待中',
    spared: '上课中',
    offRunner: '光束从你的输入到达的位置发出',
  },
);

function at({ x, y }: Position): CSSProperties {
  return { left: `${(x / TRACK_LENGTH) * 100}%`, '--rise': y / JUMP_HEIGHT } as CSSProperties;
}

interface Props {
  id: string;
  isSelf: boolean;
  track: 'client' | 'server';
}

/** Each recent beam where it crosses one track. The latest to be settled also marks that lane's runner. */
export function ShotMarks(props: Props): ReactNode {
  const shots = useShots();
  const lingers = useGameState(
    ({ panel, urlState }) => panel === 'tag' || urlState.lesson === 'compensation',
  );
  const marked = shotToExplain(shots);
  return shots.map((shot) => (
    <div key={shot.seq} className="shot" data-fades={isSettled(shot) && !(lingers && shot === marked)}>
      <Beam shot={shot} {...props} />
      {shot === marked && <Marks shot={shot} {...props} />}
    </div>
  ));
}

/** The latest that is settled, or else the first to wait. */
export function shotToExplain(shots: readonly Shot[]): Shot | undefined {
  return shots.findLast(isSettled) ?? shots[0];
}

/** For the runner `id`, or without it for anyone. */
export function outcomeOf(
  { verdict, lost }: Shot,
  id?: string,
): 'pending' | 'lost' | 'denied' | 'hit' | 'miss' {
  if (!verdict) return lost ? 'lost' : 'pending';
  if (verdict.denied) return 'denied';
  return verdict.targets.some((target) => target.hit && target.id === (id ?? target.id)) ? 'hit' : 'miss';
}

function Beam({ shot, id, isSelf, track }: Props & { shot: Shot }): ReactNode {
  const text = useText(MARK_TEXT);
  // Your own lane speaks for the whole shot, so that it is answered when nobody else is in view.
  const outcome = outcomeOf(shot, isSelf ? undefined : id);
  const x = track === 'server' ? shot.verdict?.beamX : shot.beamX;
  const labelled =
    track === 'client' && (isSelf ? outcome !== 'pending' : outcome === 'hit' || outcome === 'miss');
  const inLesson = useGameState(({ room }) => room.players.some((each) => each.id === id && each.inLesson));
  const wasSpared = !isSelf && inLesson && !shot.verdict?.targets.some((target) => target.id === id);
  if (x === undefined) return null;
  return (
    <div className="beam" data-beam={outcome} style={at({ x, y: 0 })}>
      {labelled && <span>{text[wasSpared ? 'spared' : outcome]}</span>}
    </div>
  );
}

function Marks({ shot, id, isSelf, track }: Props & { shot: Shot }): ReactNode {
  const text = useText(MARK_TEXT);
  const target = shot.verdict?.targets.find((other) => other.id === id);
  const isOffRunner = shot.offsetFromRunner > RUNNER_WIDTH / 2;
  const marks =
    track === 'client'
      ? { seen: isSelf && !isOffRunner ? undefined : shot.seen.get(id) }
      : { judged: target?.judged, actual: target?.actual };
  return (
    <>
      {(['seen', 'judged', 'actual'] as const).map((mark) => {
        const position = marks[mark];
        return position && <i key={mark} className="mark" data-mark={mark} style={at(position)} />;
      })}
      {isSelf && isOffRunner && track === 'server' && <span className="shot-note">{text.offRunner}</span>}
    </>
  );
}
