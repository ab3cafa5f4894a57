var
  n, k, i, j, left: longint;
  people: array of longint;
begin
  read(n, k);
  setlength(people, n);
  // Everyone is in a list, and index 0 says "one".
  for j := 0 to n - 1 do people[j] := j + 1;
  i := 0;
  for left := n downto 2 do
  begin
    // Count to k, going round the end of the list.
    i := (i + k - 1) mod left;
    // That one leaves, and the next takes the index.
    for j := i to left - 2 do people[j] := people[j + 1];
  end;
  // One person is left.
  writeln(people[0]);
end.
