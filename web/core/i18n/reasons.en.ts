/** {name} is a detail of the error, and {~name} the same rounded. */
export const en = {
  missing: 'a value is missing.',
  empty: 'the file or text is empty.',
  'left-over':
    '“{text}” is left over after the last value. If it is the answer, delete it or write “Output” before it.',
  'second-test': 'a second test starts here, but only one is wanted. Give them one at a time.',
  'only-output': 'this is the heading of an output, and there is no input before it.',
  'columns-run-together':
    'the input cannot be told from the output in this copy of a table. Copy the input alone.',
  'column-missing': 'this value is missing, since the header row has no column for it.',
  'column-unknown': 'this value is missing. The header row has “{text}”, which is not its name.',
  'empty-value': 'there is no value between these separators.',
  'ambiguous-comma':
    'this comma may mark thousands or a decimal. ' +
    'Put a space after it if it separates values, and write numbers without it: 1500, 2.5e9.',
  'split-thousands':
    '“{text}” looks like one number in pieces. Write it whole, or put “, ” between values.',
  'dot-or-thousands': 'the dot in “{text}” may mark thousands or a decimal. Write it without one.',
  'unknown-label': '“{text}” is not a label here. The labels are {labels}.',
  'needs-label': '“{text}” needs a label, because the other values are out of order.',
  'no-label': '“{text}” needs a label, as in n=7. The labels are {labels}.',
  'given-twice': 'this value is given twice.',
  'not-a-number': '“{text}” is not a number. Write it like 42, 10^18, 2.5e9 or 10^9+7.',
  'comma-in-number': 'the comma in “{text}” does not mark thousands. A decimal takes a dot: 2.5e9.',
  'tests-missing': 'the text announces {count} tests but ends after {found}.',
  'tests-left-over': 'another test starts here, after as many as the first line announces.',
  'count-missing':
    'the count of tests is missing. There are several, so put their number on the first line.',
  'not-whole': '{text} is not a whole number.',
  negative: '{text} is negative.',
  'past-64-bits': '{text} is above the largest number allowed, 2⁶⁴−1 = 18446744073709551615.',
  'below-64-bits': '{text} is below the least number allowed, −(2⁶⁴−1).',
  'ambiguous-minus': '“{text}” may be one number or two. Put a comma between numbers: 3, -2.',
  'not-a-choice': '“{text}” is not one of {choices}.',
  'power-too-large': 'the power in {text} is too large. Numbers go up to 2⁶⁴−1.',
  'below-minimum': '{value} is too small: the least allowed is {min}.',
  'below-range': '{value} is too small: it must be from {min} to {max}.',
  'zero-count': 'a count cannot be 0. It must be from 1 to 2⁶⁴−1, with or without a minus.',
  'above-maximum': '{value} is too large: it must be from {min} to {max}.',
  'not-a-range': '“{text}” is not a range. Write it like 4-6; a hyphen here never subtracts.',
  'range-reversed': 'the range {text} runs backwards. A hyphen here never subtracts.',
  'leading-zero':
    'a position cannot start with 0, as “{text}” does. A string of 0 and 1 goes in bits.',
  'not-a-bit': '“{text}” is neither 0 nor 1. Positions need their label, as in liked=4-6,9.',
  'bits-length': 'the length of the string is {length}, but n is {n}.',
  'not-both': 'give either {one} or {other}, not both.',
  'offset-count': 'each hall needs one offset. Halls: {halls}; offsets: {count}.',
  'short-cycle':
    'there is no answer. n and the stride k+1 are both divisible by {gcd}, ' +
    'so the moves reach only {reached} of the {n} bolts and then repeat.',
  'unknown-problem': 'there is no problem “{text}”. The problems are {problems}.',
  'not-judged': '“{text}” has no tests, so programs for it are not judged.',
  'not-practised': '“{text}” has no practice.',
  undecodable:
    'a character here cannot be read. If the text is from a file, save the file as UTF-8.',
  'unreadable-file': 'the file could not be read.',
  'several-files': 'several files were dropped. Drop one at a time.',
  'zip-file':
    'this is a ZIP archive or an office document, not text. Unpack it, or save it as plain text or CSV.',
  'text-too-long': 'the text is over the limit of {limit} MiB. Split it, or write liked as ranges.',
  'number-too-long': 'a number may be spelled with at most {limit} characters.',
  'list-too-long': 'the list may have at most {limit} items.',
  'order-too-long':
    'the whole order is given for n up to {limit}. For a larger n, ask who leaves m-th.',
  'too-much-work':
    'this could take some {~steps} steps, and the limit is {~limit}. ' +
    'With this n, a k up to {~k} works; with n up to 10⁹, any k does.',
  'count-too-slow':
    'this could take some {~steps} steps, and the limit is {~limit}. ' +
    'With this n, a count up to {~k} works; with n up to 10⁹, any count does.',
  'changing-counts':
    'with counts that change, n may be at most {limit}. With one count, it may be larger.',
  'too-many-moves': 'this place is reached, but only after more than 2⁶⁴−1 moves.',
  'too-much-work-in-test':
    'test {test} could take some {~steps} steps, and the limit is {~limit}. With its n, a k up to {~k} works.',
  'too-many-ranges':
    'the liked sweets form {ranges} separate ranges, and each range adds to the work. ' +
    'This could take some {~steps} steps, and the limit is {~limit}. ' +
    'With this n and these ranges, a k up to {~k} works.',
  'too-many-ranges-in-test':
    'the liked sweets of test {test} form {ranges} separate ranges, and each range adds to the work. ' +
    'It could take some {~steps} steps, and the limit is {~limit}. ' +
    'With its n and its ranges, a k up to {~k} works.',
  'too-much-work-together':
    'the {count} tests together could take some {~steps} steps, and the limit is {~limit}. ' +
    'Each alone is within it, so give fewer at a time.',
  'no-worker':
    'this could take some {~steps} steps. This site forbids background work (worker-src blob:), ' +
    'so the limit here is {~limit}. Try a smaller input, or save the page as a file and open that.',
  'out-of-memory': 'there is not enough memory. Try a smaller input, or close other programs.',
  stopped: 'the computation stopped unexpectedly ({text}).',
  'unsafe-number': '{text} is too large to be exact as a number. Pass a bigint or a string.',
  'wrong-type': 'expected a bigint, a safe integer or a string.',
  'not-text': 'expected a string.',
  'not-list': 'expected an array or a string.',
  'not-pair': 'a range is an array of two numbers.',
};
