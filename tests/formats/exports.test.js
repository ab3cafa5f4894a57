// Receipts as messengers, mail programs and spreadsheets save them, and the saved table.
import { expect, test } from 'vitest';
import { contentsOf, withoutQuotations } from '../../web/packs/classroom/handin/files.ts';
import { writeTable } from '../../web/packs/classroom/handin/saved-table.ts';
import { describeUnread } from '../../web/packs/classroom/handin/words.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';
import { zipOf } from '../support/archive.js';
import { receiptOf } from '../support/class.js';
import { storedReceipts } from '../support/receipts.js';

const engine = await startJudge();

async function contents(path, content) {
  const bytes = Buffer.from(content);
  return withoutQuotations(
    await contentsOf(engine, { path, size: bytes.length, read: async () => bytes }),
  );
}

/** Each row's name, or else what is said of it. */
const rowsIn = async (path, content) =>
  (await contents(path, content)).map(
    (one) => one.submission?.name ?? one.program?.code ?? describeUnread(one, 'en'),
  );

const names = Array.from({ length: 200 }, (_, i) => `Ученик Юрий ${i}`);
const receipts = names.map((name, i) =>
  receiptOf(
    name,
    '7Б',
    Array.from({ length: 8 }, (_, task) => (i * 7919 + task) ** 2 % 2 ** 30),
  ),
);

/** Telegram takes these for commands and telephone numbers. Every other piece is a link. */
const linked = (text) => text.split(/(\/\w+|\+?\d{4,})/);
const asLink = (piece, i) =>
  i % 2 ? `<a href="" onclick="return ShowBotCommand(&quot;${piece}&quot;)">${piece}</a>` : piece;

const telegramHtml = (texts) =>
  `<!DOCTYPE html><html><body>${texts
    .map(
      (text, i) => `<div class="message" id="message${i}">
<div class="date" title="12.01.2027 10:05:00 UTC+03:00">10:05</div><div class="from_name">Оля</div>
<div class="text">${linked(text).map(asLink).join('')}</div></div>`,
    )
    .join('')}</body></html>`;

function telegramJson(texts) {
  const messages = texts.map((text, id) => {
    const entities = linked(text).map((piece, i) => ({
      type: i % 2 ? 'bot_command' : 'plain',
      text: piece,
    }));
    const pieces = entities.map((one) => (one.type === 'plain' ? one.text : one));
    const own = { text: pieces.length > 1 ? pieces : text, text_entities: entities };
    return {
      id,
      type: 'message',
      date: '2027-01-12T10:05:00',
      from: 'Оля',
      from_id: 'user123456789',
      ...own,
    };
  });
  return JSON.stringify({ name: '7Б', type: 'private_group', messages }, null, 1);
}

const base64 = (text) => Buffer.from(text).toString('base64').replace(/.{76}/g, '$&\r\n');
const part = (type, text) =>
  `Content-Type: ${type}\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(text)}\r\n`;
const letter = (body) => `From: Olya <olya@example.org>\r\nMIME-Version: 1.0\r\n${body}`;
const multipart = (kind, parts) =>
  `Content-Type: multipart/${kind}; boundary=cut\r\n\r\n${parts.map((one) => `--cut\r\n${one}`).join('')}--cut--`;
const chat = receipts.join('\n');
const each = (wrap) => receipts.map(wrap).join('');

test('many of these receipts have something that Telegram makes a link of', () => {
  expect(receipts.filter((text) => linked(text).length > 1).length).toBeGreaterThan(50);
});

test.each(
  Object.entries({
    'messages.html': telegramHtml(receipts),
    'result.json': telegramJson(receipts),
    'renamed html.txt': telegramHtml(receipts),
    'renamed json.txt': `\uFEFF${telegramJson(receipts)}`,
    'entities.txt': chat.replaceAll('+', '&#43;').replaceAll('/', '&#x2F;'),
    'entities.html': `<p>${chat.replaceAll('+', '&plus;').replaceAll('/', '&sol;<wbr>')}</p>`,
    'a chat about code.txt': `Use </b> here\n${each((text) => `for (i=0; i<n; i++)\n${text}\n`)}`,
    'plain.eml': letter(part('text/plain; charset=utf-8', chat)),
    'a letter after a chat.txt': `${receipts[0]}\n${letter(part('text/plain', receipts.slice(1).join(' ')))}`,
    'both kinds.eml': letter(
      multipart('alternative', [part('text/plain', chat), part('text/html', chat)]),
    ),
    'html.eml': letter(part('text/html', telegramHtml(receipts))),
    'attached.eml': letter(
      multipart('mixed', [
        part('image/png; name=logo.png', 'x'),
        part('application/octet-stream; name=a.txt', chat),
      ]),
    ),
    'printable.eml': letter(
      `Content-Transfer-Encoding: quoted-printable\r\n\r\n${chat.replace(/.{70}/g, '$&=\r\n').replaceAll('+', '=2B')}`,
    ),
    'all.mbox': each(
      (text) => `From olya Tue Jan 12 10:05:00 2027\n${letter(part('text/plain', text))}\n`,
    ),
    'form.xlsx': await zipOf({
      'xl/sharedStrings.xml': `<sst>${each((text) => `<si><t>Оля</t></si><si><t>${text}</t></si>`)}</sst>`,
      'xl/worksheets/sheet1.xml': '<worksheet><row><c t="s"><v>0</v></c></row></worksheet>',
    }),
    'form.ods': await zipOf({
      'content.xml': `<a>${each((text) => `<text:p>${text}</text:p>`)}</a>`,
    }),
    'letter.docx': await zipOf({
      'word/document.xml': each(
        (text) => `<w:p>${text.replace(/.{1,9}/g, '<w:r><w:t>$&</w:t></w:r>')}</w:p>`,
      ),
    }),
  }),
)('every receipt in %s is read, and nothing else', async (path, content) => {
  expect(await rowsIn(path, content)).toEqual(names);
});

test('a program that is attached to a letter is a program', async () => {
  const source = letter(multipart('mixed', [part('text/x-python; name=Olya.py', 'print(1)')]));
  expect(await contents('a.eml', source)).toMatchObject([
    { path: 'a.eml/Olya.py', program: { code: 'print(1)' } },
  ]);
});

test.each([telegramHtml, telegramJson])(
  'a receipt that is cut in two or cut off in an export',
  async (exported) => {
    const [whole, cut] = receipts;
    expect(
      await rowsIn('a.txt', exported([whole.slice(0, 50), whole.slice(50), cut.slice(0, 60)])),
    ).toEqual([
      names[0],
      expect.stringMatching(/^A receipt is damaged: “.*Оля CWORK1.*“Ученик Юрий 1”/),
    ]);
  },
);

test.each(['marks.xls', 'scan.pdf', 'letter.msg', 'locked.xlsx'])(
  '%s is not said to hold none',
  async (path) => {
    expect(await rowsIn(path, Buffer.of(0xd0, 0xcf, 0x11, 0xe0))).toEqual([
      expect.stringContaining('save it as text'),
    ]);
  },
);

const { replies: receipt } = storedReceipts;

test.each([
  'Send your CWORK 12.01.2027, please.',
  'Пришлите CWORK 15 января',
  'Deadline for CWORK: 2027-01-12',
  'CWORK 1-2 days late is fine',
  'It starts with CWORK and ends with ENDCW.',
  'It looks like CWORK1-…-ENDCW or CWORK1-xxxx-ENDCW',
  `> ${receipt.slice(0, 60)}…\nThanks, Peter!`,
  `In reply to: ${receipt.slice(0, 14)}... Got it`,
  `> ${receipt.slice(0, 40)}\n> ${receipt.slice(40, 80)}`,
])('“%s” is no damaged receipt', async (text) => {
  for (const chat of [`${text}\n${receipt}`, `${receipt}\n${text}`])
    expect(await rowsIn('a.txt', chat)).toEqual(['Пётр Иванов']);
});

test('a pupil’s second receipt that is cut off is reported, and so is one with no start', async () => {
  const [first, second] = [1, 2].map((reply) => receiptOf('Anna', 'A', Array(8).fill(reply)));
  for (const damaged of [second.slice(0, -10), second.slice(20), `CWORK 12.01 ${second.slice(20)}`])
    expect(await rowsIn('a.txt', `${first}\n${damaged}`)).toEqual([
      'Anna',
      expect.stringContaining('line 2'),
    ]);
});

test('one pupil’s start and the next pupil’s end are two damaged receipts', async () => {
  const text = `Борис: ${receipts[0].slice(0, 50)}\nWho else?\nГлеб: ${receipts[1].slice(10)}`;
  expect(await rowsIn('a.txt', text)).toEqual([
    expect.stringMatching(/line 1 .*Борис: CWORK1/),
    expect.stringMatching(/line 3 .*Глеб: /),
  ]);
});

/** Version 1, as teachers have saved it. It must always open. */
const savedTable = `{"circlework":"table","version":1,"rows":[
{"submission":{"name":"Пётр","work":{"title":"A","problems":["wheel"],"seed":"7","count":"1","levels":"1-5"},\
"replies":["8"]},"path":"","added":1},
{"submission":{"name":"Anna","work":{"title":"","problems":["wheel"],"seed":"1"},"code":"1","writtenIn":"python"},\
"mark":{"en":{"score":0,"verdict":"wrong answer","causes":[{"id":"no-output","text":"Nothing."}],"failure":null},\
"ru":{"score":0,"verdict":"неверный ответ","causes":[],"failure":null}},"path":"Anna.py","added":2},
{"unread":{"trouble":"badZip"},"path":"c.zip","added":3}
]}
`;

test('a saved table opens however an editor has saved it again, and is written back the same', async () => {
  for (const content of [
    savedTable,
    Buffer.from(`\uFEFF${savedTable.replaceAll('\n', '\r\n')}`, 'utf16le'),
    JSON.stringify(JSON.parse(savedTable), null, 2),
  ]) {
    const rows = (await contents('a.json', content)).map(({ saved }) => saved);
    expect(await writeTable(rows).text()).toBe(savedTable);
  }
});

test('a mark that cannot be read costs only itself', async () => {
  const [, { saved }] = await contents('a.json', savedTable.replace('"score":0', '"score":"=1"'));
  expect([saved.submission.name, saved.mark]).toEqual(['Anna', undefined]);
});

test('a saved table in a ZIP gives its work without its marks', async () => {
  const found = await contents('a.zip', await zipOf({ 'a.json': savedTable }));
  expect(found.map(({ saved }) => saved)).toEqual([undefined, undefined, undefined]);
});

test.each([
  [savedTable.slice(0, 200), 'cut off'],
  [savedTable.replace('"wheel"', '"clock"'), 'edited'],
  [savedTable.replace('["8"]', '["8","9"]'), 'edited'],
  [savedTable.replace('"seed":"7"', '"seed":"10^2"'), 'edited'],
  [savedTable.replace('"version":1', '"version":2'), 'newer'],
])('a saved table that cannot be taken whole says why (%#)', async (content, cause) => {
  expect(await rowsIn('a.json', content)).toEqual([expect.stringContaining(cause)]);
});
