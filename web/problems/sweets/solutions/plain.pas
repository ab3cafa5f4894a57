{$H+}
var
  tests, test, n, k, i: longint;
  left: string;
begin
  readln(tests);
  for test := 1 to tests do
  begin
    readln(n, k);
    readln(left);
    i := 0;
    while pos('1', left) > 0 do
    begin
      i := i mod length(left);
      delete(left, i + 1, 1);
      // The next sweet slides into the gap and counts as the first.
      i := i + k - 1;
    end;
    writeln(n - length(left));
  end;
end.
