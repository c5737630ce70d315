var cases, stones, most: longint;
begin
  read(cases);
  while cases > 0 do begin
    read(stones, most);
    if stones mod (most + 1) = 0 then writeln('second') else writeln('first');
    dec(cases);
  end;
end.
