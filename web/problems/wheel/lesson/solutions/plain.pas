var
  n, k, s, bolt, moves: int64;
begin
  read(n, k, s);
  // Start at the last bolt.
  bolt := s;
  moves := 0;
  while moves < n - 1 do
  begin
    // One move back; + n keeps it from going below 0.
    bolt := (bolt + n - (k + 1) mod n) mod n;
    moves := moves + 1;
  end;
  // This is the first bolt.
  writeln(bolt);
end.
