// Apart from the other wording, so that it is loaded with the compiler and not with the page.
import type { Language, Translated } from '../../../../core/i18n/language.js';
import type { Finding } from '../../judging/runner.js';
import { atLine, quoted } from '../../judging/sentences.js';
import type { Stop } from './stops.js';
import type { Warning } from './warnings.js';

const en = {
  overflow: (value: string, type: string): string => `${value} does not fit in ${type}.`,
  shift: (bits: string, type: string): string => `a shift by ${bits} bits does not fit in ${type}.`,
  widen: 'Use long long for the variable, and for the values that it is computed from.',
  reduce: 'Take a remainder sooner, or find a formula with smaller numbers.',
  zero: (value: string): string => `${value} is divided by 0. Find out how the divisor becomes 0.`,
  index: (index: string, size: string): string =>
    `the index ${index} is outside an array of length ${size}.`,
  someIndex: 'an index is outside its array or string.',
  access:
    'an item that is not there is read or removed. The container may be empty, or the position at its end.',
  null: 'a null pointer is followed.',
  return: 'this function reaches its end without returning a value.',
  opened: (name: string): string =>
    `the program reads the file ${name}, which is not there. ` +
    'Here it must read standard input and write to standard output.',
  created: (name: string): string =>
    `the program writes to the file ${name}. Here it must write to standard output.`,
  unread: 'the program reads more than the input holds. Compare its reading with the format.',
  unmatched: (format: string): string => `the input does not match the format ${format} of scanf.`,
  narrow: 'a value does not fit in the type of its variable. The widest signed type is int64.',
  range:
    'an index is outside its array or string, or a value does not fit in the type of its variable.',
  arithmetic: 'the result of a sum or a product does not fit in its type.',
  unset: (name: string): string =>
    `${name ? `the variable ${name}` : 'a variable or an item of an array'} ` +
    'is used before it has been given a value. Until then it may hold anything.',
  mismatch: (wanted: string, given: string): string =>
    `the format is for ${wanted}, but the value is ${given}.`,
  noAddress: 'scanf needs “&” before the name of a variable.',
  narrowFormat: 'this format is for 32 bits, and the value has 64. Write %lld.',
  comma: 'cin reads nothing after a comma. Put >> before each variable.',
  ownValue: (name: string): string =>
    `this line declares a new ${name}, and computes it from itself. To change an earlier ${name}, leave out the type.`,
  comparison: '“==” only compares. To give the variable a value, write “=”.',
  emptyBody:
    'the “;” at the end is the whole body of the loop or the if, so what follows is not part of it.',
  assignment: '“=” in a condition gives the variable a new value. To compare, write “==”.',
  tooMany: (name: string, count: string): string =>
    `the program asks for more memory than it may have: the ${count} items of ${name} do not fit.`,
  largeLocals:
    'the program asks for more memory than it may have: the arrays of this function do not fit.',
  declaredUnset: (name: string): string =>
    `${name ? `the variable ${name} is declared` : 'memory is taken'} ` +
    'with no first value, and is used before it gets one.',
  xor: '“^” is not a power in C++, but an exclusive or.',
};

const ru: typeof en = {
  overflow: (value, type) => `${value} не помещается в ${type}.`,
  shift: (bits, type) => `результат сдвига на ${bits} не помещается в ${type}.`,
  widen: 'Возьмите long long и для переменной, и для значений, из которых она вычисляется.',
  reduce: 'Берите остаток раньше или найдите формулу с числами поменьше.',
  zero: (value) => `деление на ноль (делимое равно ${value}). Выясните, как делитель стал нулём.`,
  index: (index, size) => `индекс ${index} выходит за границы массива длины ${size}.`,
  someIndex: 'индекс выходит за границы массива или строки.',
  access:
    'читается или удаляется элемент, которого нет. Возможно, контейнер пуст или позиция — его конец.',
  null: 'обращение по нулевому указателю.',
  return: 'эта функция доходит до конца, не вернув значения.',
  opened: (name) =>
    `программа читает файл ${name}, а его нет. Здесь нужны стандартный ввод и вывод.`,
  created: (name) => `программа пишет в файл ${name}. Здесь нужен стандартный вывод.`,
  unread: 'программа читает больше, чем есть во вводе. Сверьте чтение с форматом.',
  unmatched: (format) => `ввод не подходит под формат ${format} в scanf.`,
  narrow: 'значение не помещается в тип своей переменной. Самый широкий знаковый тип — int64.',
  range:
    'индекс выходит за границы массива или строки, либо значение не помещается в тип своей переменной.',
  arithmetic: 'сумма или произведение не помещается в свой тип.',
  unset: (name) =>
    `${name ? `переменная ${name}` : 'переменная или ячейка массива'} используется раньше, ` +
    'чем получила значение. До этого в ней может быть что угодно.',
  mismatch: (wanted, given) => `формат рассчитан на ${wanted}, а передаётся ${given}.`,
  noAddress: 'в scanf перед именем переменной нужен знак «&».',
  narrowFormat: 'этот формат рассчитан на 32 бита, а в значении их 64. Пишите %lld.',
  comma: 'после запятой cin ничего не читает. Ставьте >> перед каждой переменной.',
  ownValue: (name) =>
    `здесь объявлена новая переменная ${name}, и вычисляется она из самой себя. Чтобы изменить прежнюю, уберите тип.`,
  comparison: '«==» только сравнивает. Чтобы присвоить значение, пишите «=».',
  emptyBody:
    '«;» в конце — это и есть всё тело цикла или условия, и следующие строки к нему не относятся.',
  assignment: '«=» в условии присваивает переменной новое значение. Для сравнения пишите «==».',
  tooMany: (name, count) =>
    `программа просит больше памяти, чем ей положено: ${count} элементов массива ${name} в неё не помещаются.`,
  largeLocals:
    'программа просит больше памяти, чем ей положено: массивы этой функции в неё не помещаются.',
  declaredUnset: (name) =>
    name
      ? `переменная ${name} объявлена без начального значения и используется раньше, чем его получит.`
      : 'память выделена без начальных значений и используется раньше, чем их получит.',
  xor: '«^» в C++ — не степень, а исключающее ИЛИ.',
};

const words: Translated<typeof en> = { en, ru };

function describeOverflow({ value, holder }: Stop, say: typeof en): string {
  // Clang's "'ll' (aka 'long long')" and g++'s "'long long int'".
  const type = (/'([^']*)'\)?$/.exec(holder)?.[1] ?? holder).replace(/(?<=long|short) int$/, '');
  if (value.startsWith('<<')) return say.shift(value.slice(2), type);
  const sum = value
    .replace('*', '×')
    .replace(/\.0+$/, '')
    .replace(/(?<= )-\d+$/, '($&)')
    .replaceAll('-', '−');
  return `${say.overflow(sum, type)} ${/long|128/.test(type) ? say.reduce : say.widen}`;
}

interface Scene {
  line: number | undefined;
  /** The text of that line. */
  code: string;
  /** Whether the plain build printed nothing. */
  isSilent: boolean;
}

export function describeStop(
  stop: Stop,
  { line, code, isSilent }: Scene,
  language: Language,
): Finding {
  const say = words[language];
  const { kind, value, holder } = stop;
  const size = /\[(\d+)\]/.exec(holder)?.[1];
  const name = quoted(value, language);
  const causes: Record<Stop['kind'], [id: string, text: string]> = {
    overflow: ['overflow', describeOverflow(stop, say)],
    arithmetic: ['overflow', say.arithmetic],
    // Pascal has one error for an index and for a value.
    range: code.includes('[') ? ['crash', say.range] : ['overflow', say.narrow],
    zero: ['crash', say.zero(value)],
    index: ['crash', size ? say.index(value.replace('-', '−'), size) : say.someIndex],
    access: ['crash', say.access],
    null: ['crash', say.null],
    return: ['crash', say.return],
    opened: [isSilent ? 'no-output' : 'failed-read', say.opened(name)],
    created: ['no-output', say.created(name)],
    unread: ['failed-read', say.unread],
    unmatched: ['failed-read', say.unmatched(name)],
  };
  const [id, text] = causes[kind];
  return { id, text: atLine(line, text, language), line };
}

/** `code` is the line on which the stack was full. */
export function describeFullStack(
  line: number | undefined,
  code: string,
  language: Language,
): Finding {
  const say = words[language];
  const arrays = [...code.matchAll(/([\p{L}\w]+)\s*\[([^;=,]+)\]/gu)];
  const [, name, count = ''] = (arrays.length === 1 && arrays[0]) || [];
  const text = name ? say.tooMany(name, count.replace(/\]\s*\[/g, ' × ')) : say.largeLocals;
  return { id: 'crash', text: atLine(line, text, language), line };
}

/** `name` is empty for memory from `new` or `malloc`. */
export function describeDeclaration(line: number, name: string, language: Language): Finding {
  return {
    id: 'unset-value',
    text: atLine(line, words[language].declaredUnset(name), language),
    line,
  };
}

export function describeWarning({ kind, line, name, given }: Warning, language: Language): Finding {
  const say = words[language];
  const [wanted = '', value = ''] = [name, given].map((type) =>
    name.endsWith('*') && given.endsWith('*') ? type.slice(0, -1) : type,
  );
  const causes: Record<Warning['kind'], [id: string, text: string]> = {
    unset: ['unset-value', say.unset(name)],
    mismatch: ['format', say.mismatch(wanted, value)],
    noAddress: ['format', say.noAddress],
    narrowPrint: ['format', say.narrowFormat],
    narrowRead: ['format', say.narrowFormat],
    comma: ['failed-read', say.comma],
    ownValue: ['unset-value', say.ownValue(name)],
    comparison: ['slip', say.comparison],
    emptyBody: ['slip', say.emptyBody],
    assignment: ['slip', say.assignment],
    xor: ['slip', say.xor],
  };
  const [id, text] = causes[kind];
  return { id, text: atLine(line, text, language), line: line || undefined };
}
