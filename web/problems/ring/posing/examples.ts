// The numbers are those of the problems that are named. The stories are our own.
import type { Example } from '../../../packs/classroom/teacher/posing/outline.js';

export const examples: Example[] = [
  {
    name: { en: 'A round house (Codeforces 659A)', ru: 'Круглый дом (Codeforces 659A)' },
    story: {
      en:
        'The doors of a round house are numbered from 1 to n. A postman sets out from door s and passes k doors, ' +
        'going backwards if k is negative. At which door does he stop?',
      ru:
        'Подъезды круглого дома пронумерованы от 1 до n. Почтальон выходит из подъезда s и проходит k подъездов, ' +
        'а при отрицательном k идёт в обратную сторону. У какого подъезда он остановится?',
    },
    keys: { moves: '1', reads: 'n,start,steps', asks: 'place', bounds: 'n:1..100,steps:-100..100' },
  },
  {
    name: { en: 'A ring road of 109 km', ru: 'Кольцевая дорога в 109 км' },
    story: {
      en:
        'A ring road has a post at each kilometre, from 0 to 108. ' +
        'A bus leaves post 0 and drives at k km/h for m hours. ' +
        'A negative speed means the other way round. At which post does it stop?',
      ru:
        'На кольцевой дороге стоят километровые столбы от 0 до 108. Автобус отъезжает от столба 0 и едет m часов ' +
        'со скоростью k км/ч; отрицательная скорость — в обратную сторону. У какого столба он остановится?',
    },
    keys: {
      n: '109',
      first: '0',
      reads: 'steps,moves',
      asks: 'place',
      bounds: 'steps:-1000..1000,moves:0..1000',
    },
  },
  {
    name: { en: 'The order of leaving (Timus 1521)', ru: 'Порядок выбывания (Timus 1521)' },
    story: {
      en:
        'On sports day, n children stand in a circle. Every k-th runs off to the start line, until nobody is left. ' +
        'In what order do they run?',
      ru:
        'На физкультуре n детей стоят в кругу. Каждый k-й убегает на старт, пока круг не опустеет. ' +
        'В каком порядке они побегут?',
    },
    keys: { rule: 'out', reads: 'n,steps', asks: 'order', bounds: 'n:1..10^5,steps:1..10^5' },
  },
  {
    name: { en: 'Who is left, if k are passed over', ru: 'Кто останется, если пропускать k' },
    story: {
      en:
        'A round cake has n burning candles. Beginning with the first, you pass over k burning candles and blow out ' +
        'the next, again and again. Which candle burns the longest?',
      ru:
        'На круглом торте горят n свечей. Начиная с первой, вы пропускаете k горящих свечей и задуваете следующую, ' +
        'и так раз за разом. Какая свеча будет гореть дольше всех?',
    },
    keys: { rule: 'out', reads: 'n,steps-1', asks: 'place', bounds: 'n:1..10^6,steps:0..100' },
  },
];
