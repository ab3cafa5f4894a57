{$H+}
// How many of the first x go on a lap that passes over p.
function gone(x, p, k: int64): int64;
begin
  gone := (x - p + k - 1) div k;
end;

var
  tests, test, count, i: longint;
  n, k, left, p, answer, taken: int64;
  row: string;
  ends: array of int64;
begin
  readln(tests);
  for test := 1 to tests do
  begin
    readln(n, k);
    readln(row);
    row := '0' + row + '0';
    setlength(ends, length(row));
    count := 0;
    // How many sweets lie before each end of a liked range.
    for i := 1 to length(row) - 1 do
      if row[i] <> row[i + 1] then
      begin
        ends[count] := i - 1;
        count := count + 1;
      end;
    left := n;
    p := 0;
    answer := 0;
    while count > 0 do
    begin
      // Leave out the laps on which nothing is eaten.
      p := p mod left;
      // Right if this lap turns out to be the last.
      answer := n - left + gone(ends[count - 1], p, k);
      // The ends move left, past what is eaten.
      for i := 0 to count - 1 do
        ends[i] := ends[i] - gone(ends[i], p, k);
      while (count > 0) and (ends[count - 1] = ends[count - 2]) do
        count := count - 2;
      taken := gone(left, p, k);
      // The unfinished count goes on in the next lap.
      p := p + taken * k - left;
      left := left - taken;
    end;
    // Every range is finished.
    writeln(answer);
  end;
end.
