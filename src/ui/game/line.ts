import type { ToServer } from '../../protocol/commands.ts';
import type { Hello } from '../../protocol/hello.ts';
import type { ToClient } from '../../protocol/notices.ts';
import type { Link } from '../page/url.ts';

export interface LineHandlers {
  /** Asked anew for each attempt to connect. */
  hello(): Hello;
  receive(message: ToClient): void;
  /** The line closed or could not be opened. Unless it was refused, it keeps trying. */
  lost(): void;
}

/** The page's way to a room. */
export interface Line {
  /** Where the room runs. */
  readonly server: 'worker' | URL;
  send(message: ToServer): void;
  /** Tries again after a refusal. */
  reopen(): void;
}

export type OpenLine = (link: Link, handlers: LineHandlers) => Line;
