import { memo, type ReactNode } from 'react';
import type { RoomInfo } from '../../client/room-info.ts';
import { nameOf } from '../parts/player.ts';
import { WORDS } from '../parts/words.ts';
import { defineText, useText } from '../text.ts';
import './lane-picker.css';

const TEXT = defineText({ lane: 'Lane' }, { lane: '跑道' });

/** The lane that was picked, or your own if that one is not in this room. */
export function laneIn({ players, selfId = '' }: RoomInfo, pickedId: string | undefined): string {
  return players.find(({ id }) => id === pickedId)?.id ?? selfId;
}

interface Props {
  room: RoomInfo;
  laneId: string;
  onPick: (id: string) => void;
}

export const LanePicker = memo(function LanePicker({ room, laneId, onPick }: Props): ReactNode {
  const text = useText(TEXT);
  const words = useText(WORDS);
  const others = room.players.filter(({ id }) => id !== room.selfId);
  return (
    <label className="lane-picker">
      {text.lane}
      <select value={laneId} onChange={({ target }) => onPick(target.value)}>
        <option value={room.selfId}>{words.you}</option>
        {others.map((player) => (
          <option key={player.id} value={player.id}>
            {nameOf(player, words)}
          </option>
        ))}
      </select>
    </label>
  );
});
