var
  a, b, t, wait: int64;
begin
  read(a, b, t);
  // Luka has just come.
  wait := 0;
  // A film starts when its length divides the minute.
  while ((t + wait) mod a <> 0) and ((t + wait) mod b <> 0) do
    // Wait one more minute.
    wait := wait + 1;
  // A film starts now.
  writeln(wait);
end.
