var
  n, k, s: int64;
begin
  read(n, k, s);
  // The first bolt is one move of k + 1 after the lock bolt.
  writeln((s + k + 1) mod n);
end.
