import source from '../../../game/runner.ts?raw';
import { excerpt } from '../../parts/excerpt.ts';
import { type Lesson, trial } from '../lesson.ts';
import { response } from '../watches.ts';

export const delay: Lesson = {
  settings: { predict: false, reconcile: false, interpolate: false, delayMs: 600 },
  text: {
    en: {
      title: 'Feel the delay',
      question:
        'Every technique is off, and a message takes 300 ms to reach the server. You press Right. When does your runner move on your screen?',
      options: ['At once', 'After about 300 ms', 'After 600 ms or more'],
      explanation:
        'The server decides where everyone is, so that nobody can cheat. Your press travels up, the server runs this step function, and the result travels back down in a snapshot. That is a whole round trip, plus the wait for the next snapshot.',
    },
    zh: {
      title: '感受延迟',
      question: '所有技术都已关闭，消息到达服务器需要 300 毫秒。你按下“向右”，屏幕上的角色什么时候开始动？',
      options: ['立刻', '大约 300 毫秒后', '600 毫秒或更久之后'],
      explanation:
        '所有人的位置都由服务器决定，这样谁也无法作弊。你的按键先传到服务器，服务器运行这个步进函数，结果再随快照传回来。这就是一整个往返，还要加上等待下一个快照的时间。',
    },
  },
  rightOption: 2,
  trials: [
    trial(
      response((responseMs, roundTripMs) => responseMs > roundTripMs / 2),
      {
        en: {
          task: 'Hold Right (→), and watch your two tracks. The Server runner leaves first.',
          result: ({ responseMs, roundTripMs }) =>
            `Your runner moved ${responseMs} ms after your press. The round trip was ${roundTripMs} ms.`,
        },
        zh: {
          task: '按住“向右”（→），观察你的两条轨道：服务器上的角色先出发。',
          result: ({ responseMs, roundTripMs }) =>
            `按键后 ${responseMs} 毫秒角色才动，往返时间是 ${roundTripMs} 毫秒。`,
        },
      },
      { settings: { predict: false } },
    ),
  ],
  code: excerpt('src/game/runner.ts', source, 'export function step('),
};
