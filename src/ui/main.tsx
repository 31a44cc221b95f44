import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './base.css';
import { GameContext } from './game/context.ts';
import { Game } from './game/game.ts';
import { socketLine } from './game/socket-line.ts';
import { workerLine } from './game/worker-line.ts';
import { GameDemo } from './page/GameDemo.tsx';
import { readUrl } from './page/url.ts';

// Decided when the page is built, so that a page made for a server can never fall back to a pretend one.
const openLine = import.meta.env.MODE === 'static' ? workerLine : socketLine;
const game = new Game(readUrl(location.search), openLine);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <GameContext value={game}>
      <GameDemo />
    </GameContext>
  </StrictMode>,
);
