import xor from 'lodash/xor.js';
import type { ReactNode } from 'react';
import { MAX_PINNED } from '../../protocol/commands.ts';
import { useGame, useGameState } from '../game/context.ts';
import { nameOf } from '../parts/player.ts';
import { WORDS } from '../parts/words.ts';
import { defineText, useText } from '../text.ts';

const TEXT = defineText(
  {
    title: 'Players',
    pinHint: `Everyone sees pinned lanes first. Up to ${MAX_PINNED}.`,
    pin: 'Pin',
    remove: 'Remove',
  },
  {
    title: '玩家',
    pinHint: `置顶的跑道会排在所有人的最前面，最多 ${MAX_PINNED} 条。`,
    pin: '置顶',
    remove: '移出',
  },
);

export function PlayerList(): ReactNode {
  const text = useText(TEXT);
  const words = useText(WORDS);
  const { client } = useGame();
  const { players, rules, selfId } = useGameState((state) => state.room);
  // Those who have left give up their pins.
  const pinned = rules.pinned.filter((id) => players.some((player) => player.id === id));
  const togglePin = (id: string): void =>
    client.command({ type: 'setRules', rules: { ...rules, pinned: xor(pinned, [id]) } });
  return (
    <div className="stack">
      <h3>{text.title}</h3>
      <p className="hint">{text.pinHint}</p>
      <ul className="player-list">
        {players.map((player) => {
          const { id, kind } = player;
          const name = nameOf(player, words);
          return (
            <li key={id}>
              <bdi>{name}</bdi>
              {kind === 'person' && id !== selfId && (
                <button
                  type="button"
                  className="quiet"
                  aria-label={`${text.remove} ${name}`}
                  onClick={() => client.command({ type: 'remove', id })}
                >
                  {text.remove}
                </button>
              )}
              <button
                type="button"
                aria-label={`${text.pin} ${name}`}
                aria-pressed={pinned.includes(id)}
                disabled={!pinned.includes(id) && pinned.length >= MAX_PINNED}
                onClick={() => togglePin(id)}
              >
                {text.pin}
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
