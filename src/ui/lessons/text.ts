import { defineText } from '../text.ts';

export const TEXT = defineText(
  {
    lesson: 'Lesson',
    all: 'All lessons',
    close: 'Close lessons',
    guess: 'Guess first',
    tryIt: 'Now try it',
    setIt: 'Switch it for me',
    measuring: 'Measuring…',
    right: 'You guessed right:',
    wrong: 'Not quite. The answer:',
    code: 'The real code',
    next: (title: string) => `Next: ${title}`,
    finish: 'Finish',
  },
  {
    lesson: '课程',
    all: '全部课程',
    close: '关闭课程',
    guess: '先猜一猜',
    tryIt: '动手试试',
    setIt: '替我切换',
    measuring: '测量中…',
    right: '你猜对了：',
    wrong: '没猜中。答案是：',
    code: '真实的代码',
    next: (title) => `下一课：${title}`,
    finish: '完成',
  },
);
