import { PlayoutClock } from '../../src/netcode/index.ts';
import { installPeers } from '../peers/install.ts';
import { printTable, verdict } from '../report.ts';
import { colyseusCrowd, crowdJobs, geckosCrowd, lagtrackCrowd, newLap } from './crowds.ts';
import { colyseusClient, lagtrackClient, PENDING_INPUTS, replayJob } from './replay.ts';
import { timeJobs } from './timing.ts';

const TARGET_SPEED_UP = 2;
const CALLS = [
  ['sample', 'sample'],
  ['push', 'push'],
  ['both', 'a push and 3 samples'],
] as const;

function speedUp(ourNs: number, ...peersNs: number[]): string {
  const times = Math.min(...peersNs) / ourNs;
  return `${times.toPrecision(2)}x, ${verdict(times >= TARGET_SPEED_UP)}`;
}

installPeers();

const rows = [1, 1000].flatMap((entities) => {
  const lap = newLap(entities);
  const libraries = [
    () => lagtrackCrowd(lap),
    () => lagtrackCrowd(lap, new PlayoutClock()),
    () => colyseusCrowd(lap),
    () => geckosCrowd(lap),
  ].map((newCrowd) => crowdJobs(newCrowd, entities));
  return CALLS.map(([job, call]) => {
    const [own = NaN, shared = NaN, colyseus = NaN, geckos = NaN] = timeJobs(
      libraries.map((jobs) => jobs[job]),
    );
    return {
      call,
      entities,
      'own clock': own,
      'shared clock': shared,
      Colyseus: colyseus,
      geckos,
      'own, against the faster': speedUp(own, colyseus, geckos),
      'shared, against the faster': speedUp(shared, colyseus, geckos),
    };
  });
});
printTable(`Interpolation calls, ns per entity (target: ${TARGET_SPEED_UP}x the faster peer)`, rows);

const replays = Object.entries({ wrong: 1, right: 0 }).map(([prediction, error]) => {
  const [ours = NaN, colyseus = NaN] = timeJobs(
    [lagtrackClient(), colyseusClient()].map((client) => replayJob(client, error)),
  );
  return { prediction, Lagtrack: ours, Colyseus: colyseus, 'against Colyseus': speedUp(ours, colyseus) };
});
printTable(`Reconciling with ${PENDING_INPUTS} inputs pending, ns (geckos has no replay)`, replays);
