var
  n, k, s, bolt, moves: int64;
begin
  read(n, k, s);
  bolt := s;
  moves := 0;
  // The first bolt is n - 1 moves before the last.
  while moves < n - 1 do
  begin
    // Adding n keeps it from going below 0.
    bolt := (bolt + n - (k + 1) mod n) mod n;
    moves := moves + 1;
  end;
  writeln(bolt);
end.
