import type { ReactNode } from 'react';
import { LOBBY } from '../../protocol/names.ts';
import { useGameState, useSetting } from '../game/context.ts';
import { nameOf } from '../parts/player.ts';
import { WORDS } from '../parts/words.ts';
import { defineText, useText } from '../text.ts';
import { Invitation } from './Invitation.tsx';
import { PlayerList } from './PlayerList.tsx';
import { PresenterTools } from './PresenterTools.tsx';

const TEXT = defineText(
  {
    lobby: 'The lobby has no presenter. Choose New room: whoever creates a room presents in it.',
    presents: (name: string) => `${name} presents in this room.`,
    absent: 'Whoever created this room presents in it, and is not here now.',
  },
  {
    lobby: '大厅没有主讲人。请点“新房间”：谁创建房间，谁就是主讲人。',
    presents: (name) => `${name} 是这个房间的主讲人。`,
    absent: '房间的创建者是主讲人，现在不在。',
  },
);

export default function ClassPanel(): ReactNode {
  const text = useText(TEXT);
  const words = useText(WORDS);
  const [roomName] = useSetting('room');
  const { players, selfId } = useGameState((state) => state.room);
  const presenter = players.find((player) => player.presenter);
  if (presenter && presenter.id === selfId) {
    return (
      <div className="columns">
        <Invitation />
        <PresenterTools />
        <PlayerList />
      </div>
    );
  }
  return (
    <div className="columns">
      <Invitation />
      <p>
        {presenter ? text.presents(nameOf(presenter, words)) : roomName === LOBBY ? text.lobby : text.absent}
      </p>
    </div>
  );
}
