var
  a, b, t, first, second: int64;
begin
  read(a, b, t);
  // The second remainder turns a whole film into 0.
  first := (a - t mod a) mod a;
  // The same for the other hall.
  second := (b - t mod b) mod b;
  // The shorter wait wins.
  if first < second then writeln(first) else writeln(second);
end.
