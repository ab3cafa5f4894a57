var
  n, k, seat, size: int64;
begin
  read(n, k);
  // The survivor's seat, from 0, in a circle of one.
  seat := 0;
  size := 1;
  while size < n do
  begin
    size := size + 1;
    // One more person moves it on by k.
    seat := (seat + k) mod size;
  end;
  // People are numbered from 1.
  writeln(seat + 1);
end.
