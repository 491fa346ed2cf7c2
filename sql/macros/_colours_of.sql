-- The pattern of one list of tiles against another, by the plain rule. It is a part of the other macros, and may change.
--
-- inputs: none
create macro _colours_of(played, hidden) as array_to_string(
  list_transform(played, lambda _tile, _here: case
    when _tile = hidden[_here] then 'G'
    when getvariable('rule') = 'naive' then if(list_contains(hidden, _tile), 'Y', 'B')
    -- The answer's unmatched copies go to the guess's unmatched copies, from the left.
    when len(list_filter(played, lambda _copy, _at: _copy = _tile and _at <= _here and hidden[_at] <> _tile))
      <= len(list_filter(hidden, lambda _copy, _at: _copy = _tile and played[_at] <> _tile)) then 'Y'
    else 'B'
  end),
  ''
)
