var
  a, b, t, first, second: int64;
begin
  read(a, b, t);
  // The second remainder turns a whole film's wait into 0.
  first := (a - t mod a) mod a;
  second := (b - t mod b) mod b;
  if first < second then writeln(first) else writeln(second);
end.
