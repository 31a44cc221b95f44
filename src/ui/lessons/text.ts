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
    obstacles: {
      paused: 'Your view is paused. Press Resume to go on.',
      noBot: 'This needs a bot. Press Add bot, under the lanes.',
      tagOff: 'This needs Tag, which the presenter has switched off.',
    },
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
    obstacles: {
      paused: '画面已暂停，请点“继续”。',
      noBot: '这一步需要机器人，请点跑道下方的“添加机器人”。',
      tagOff: '这一步需要射击，但主讲人已将它关闭。',
    },
    right: '你猜对了：',
    wrong: '没猜中。答案是：',
    code: '真实的代码',
    next: (title) => `下一课：${title}`,
    finish: '完成',
  },
);
