import type { Lesson } from './lesson.ts';

/** On a phone the switches are far below the lanes, so a learner who has pressed one cannot see its effect. */
export function isScrolledAway(lesson: Lesson): boolean {
  const track = laneOf(lesson)?.querySelector('[data-track=client]');
  return !!track && track.getBoundingClientRect().bottom < 0;
}

/** The watched lane may be scrolled within the others' box. The top lane then brings the whole page back. */
export function scrollToLanes(lesson: Lesson): void {
  laneOf(lesson)?.scrollIntoView({ block: 'nearest' });
  document.querySelector('[data-lane]')?.scrollIntoView({ block: 'nearest' });
}

function laneOf({ activity }: Lesson): Element | null {
  return document.querySelector(`[data-lane=${activity === 'move' ? 'self' : 'bot'}]`);
}
