var
  n, k, seat, size, steps: int64;
begin
  read(n, k);
  // With k = 1 the last person survives.
  if k = 1 then seat := n - 1 else seat := 0;
  size := 1;
  // Up to a few times k, a jump costs more than the steps that it saves.
  while (size < n) and (size < 4 * k) and (k > 1) do
  begin
    size := size + 1;
    seat := (seat + k) mod size;
  end;
  while (size < n) and (k > 1) do
  begin
    // A step adds k to the seat and 1 to the size: so many until it catches up.
    steps := (size - seat - 1) div (k - 1) + 1;
    if steps > n - size then steps := n - size;
    size := size + steps;
    seat := (seat + steps * k) mod size;
  end;
  writeln(seat + 1);
end.
