var
  n, k, seat, size, steps: int64;
begin
  read(n, k);
  // With k = 1 the last person survives.
  if k = 1 then seat := n - 1 else seat := 0;
  size := 1;
  while (size < n) and (size < 4 * k) and (k > 1) do
  begin
    size := size + 1;
    // While the circle is small, jumps save nothing.
    seat := (seat + k) mod size;
  end;
  while (size < n) and (k > 1) do
  begin
    // So many steps until the seat passes the end.
    steps := (size - seat - 1) div (k - 1) + 1;
    if steps > n - size then steps := n - size;
    // Put that many people back at once.
    size := size + steps;
    // Each of them moves the seat on by k.
    seat := (seat + steps * k) mod size;
  end;
  // People are numbered from 1.
  writeln(seat + 1);
end.
