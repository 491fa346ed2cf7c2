-- colour(guess, answer): the pattern as G, Y and B, by the warehouse's rule. The words need not be in the dictionary.
--
-- inputs: _tiles_of, _colours_of
create macro colour(guess, answer) as list_transform(
  [[_tiles_of(guess), _tiles_of(answer)]],
  lambda _pair: case
    when list_count(_pair) < 2 then null
    when len(_pair[1]) = getvariable('length') and len(_pair[2]) = getvariable('length') then _colours_of(_pair[1], _pair[2])
    else error(
      'colour needs two words of ' || getvariable('length') || ' tiles, not "'
      || array_to_string(_pair[1], '') || '" and "' || array_to_string(_pair[2], '') || '".'
    )
  end
)[1]
