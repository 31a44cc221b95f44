import Papa from 'papaparse';
import type { Profile } from '../../protocol/notices.ts';
import { laneHistory, ranDry } from './lane-history.ts';
import type { Recording } from './recording.ts';
import { rounded } from './rounded.ts';

const COLUMNS = [
  'player',
  'lane',
  'time_ms',
  'event',
  'server_x',
  'server_y',
  'drawn_x',
  'drawn_y',
  'buffered_ms',
  'buffer_dry',
  'snapshot_x',
  'snapshot_y',
  'snapshot_server_ms',
  'correction',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** The library's own pattern misses a name with a line separator in it. */
const FORMULA = /^\s*[=+\-@]/;

/** Every lane's timeline, a row for each frame, snapshot and correction. */
export function timelineCsv(recording: Recording, nameOf: (player: Profile) => string): string {
  const data = recording.room.players.flatMap((profile, index) => {
    const { frames, snapshots, corrections } = laneHistory(recording, profile.id);
    const [player, lane] = [nameOf(profile), index + 1];
    const row = (atMs: number, event: string, cells: Row): Row & { time_ms: number } => {
      return { ...cells, player, lane, time_ms: rounded(atMs - recording.startMs), event };
    };
    return [
      ...snapshots.map(({ atMs, x, y, serverMs }) =>
        row(atMs, 'snapshot', { snapshot_x: x, snapshot_y: y, snapshot_server_ms: rounded(serverMs) }),
      ),
      ...corrections.map(({ atMs, distance }) => row(atMs, 'correction', { correction: rounded(distance) })),
      ...frames
        .filter(({ client, server }) => client ?? server)
        .map(({ atMs, client, server, blend }) =>
          row(atMs, 'frame', {
            server_x: server?.x,
            server_y: server?.y,
            drawn_x: client && rounded(client.x),
            drawn_y: client && rounded(client.y),
            buffered_ms: blend && rounded(blend.bufferedMs),
            buffer_dry: blend && Number(ranDry(blend)),
          }),
        ),
    ].sort((a, b) => a.time_ms - b.time_ms);
  });
  // A name comes first and in quotes, so it stays one cell where a spreadsheet splits at semicolons.
  const quotes = COLUMNS.map((column) => column === 'player');
  return Papa.unparse({ fields: [...COLUMNS], data }, { quotes, escapeFormulae: FORMULA });
}
