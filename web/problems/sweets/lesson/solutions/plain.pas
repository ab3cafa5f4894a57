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
    // Sweet 1 has index 0.
    i := 0;
    while pos('1', left) > 0 do
    begin
      // After the end of the list comes its start.
      i := i mod length(left);
      // She eats that sweet.
      delete(left, i + 1, 1);
      // The next one slides into the gap and is "one".
      i := i + k - 1;
    end;
    // No liked sweet is left.
    writeln(n - length(left));
  end;
end.
