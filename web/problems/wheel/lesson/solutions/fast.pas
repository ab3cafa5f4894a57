var
  n, k, s, place: int64;
begin
  read(n, k, s);
  // One move on from the lock bolt.
  place := s + k + 1;
  // Take away the whole laps.
  writeln(place mod n);
end.
