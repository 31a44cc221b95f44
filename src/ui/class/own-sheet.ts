import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { presents } from '../../client/room-info.ts';
import { type Answer, mergeAnswers, OwnSheetSchema } from '../../protocol/answers.ts';
import { type Kept, keptForRoom } from '../game/kept.ts';
import { onePerPage } from '../game/one-per-page.ts';
import type { AnyLessonId } from '../lessons/ids.ts';
import type { ClassPage } from './class-page.ts';

type Own = v.InferOutput<typeof OwnSheetSchema>;

/** A student's answers in this room. The tab keeps them, and says them again to a room that may have lost them. */
class OwnSheet {
  /** Undefined until the first guess, so that nothing is sent of a student who has only looked. */
  private sheet: Own | undefined;
  /** The server has been sent the whole sheet on this socket, since the presenter last came. */
  private isHandedIn = false;
  /** That of the last thing that a presenter sent. A room that has started over does not know it. */
  private round: number;
  private readonly kept: Kept<Own>;
  private readonly page: ClassPage;

  constructor(page: ClassPage) {
    const { urlState } = page.store.state;
    this.page = page;
    this.kept = keptForRoom(urlState, 'answers', OwnSheetSchema);
    this.sheet = this.kept.read();
    const keptRound = keptForRoom(urlState, 'round', v.number());
    this.round = keptRound.read() ?? 0;
    const noteRound = (): void => {
      this.round = page.client.presented?.round ?? this.round;
      keptRound.write(this.round);
    };
    page.client.events.on('presented', noteRound);
    page.client.events.on('welcome', () => (this.isHandedIn = false));
    page.client.events.on('room', () => this.send([]));
    noteRound();
    this.send([]);
  }

  /** A class goes on while its presenter is cut off. */
  get isInClass(): boolean {
    if (presents(this.page.client.room)) return false;
    return this.hasPresenter || this.round > 0 || this.sheet !== undefined;
  }

  guess(lesson: AnyLessonId, guess: number): void {
    if (!this.isInClass) return;
    this.sheet ??= {
      id: nanoid(12),
      answers: this.page.store.state.finishedLessons.map((id) => ({ lesson: id, finishedElsewhere: true })),
    };
    const old = this.answerTo(lesson);
    this.write({ ...old, lesson, firstGuess: old?.firstGuess ?? guess, guess, guessedRound: this.round });
  }

  finish(lesson: AnyLessonId): void {
    this.write({ ...this.answerTo(lesson), lesson, finishedRound: this.round });
  }

  private get hasPresenter(): boolean {
    return this.page.client.room.players.some(({ presenter }) => presenter);
  }

  private answerTo(lesson: AnyLessonId): Answer | undefined {
    return this.sheet?.answers.find((answer) => answer.lesson === lesson);
  }

  private write(answer: Answer): void {
    if (!this.sheet) return;
    this.sheet.answers = mergeAnswers(this.sheet.answers, [answer]);
    this.kept.write(this.sheet);
    this.send([answer]);
  }

  private send(changed: Answer[]): void {
    const { sheet, page, isHandedIn } = this;
    this.isHandedIn = sheet !== undefined && this.hasPresenter;
    if (!sheet || !this.isHandedIn) return;
    const answers = isHandedIn ? changed : sheet.answers;
    if (answers.length > 0) page.client.command({ type: 'answer', sheetId: sheet.id, answers });
  }
}

export const ownSheetOf = onePerPage((page: ClassPage) => new OwnSheet(page));
