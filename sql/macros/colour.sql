-- colour(guess, answer): the pattern as G, Y and B, by the warehouse's rule. The words need not be in the dictionary.
--
-- inputs: _tiles_of, _colours_of
create macro colour(guess, answer) as list_transform(
  [{typed: [guess::varchar, answer::varchar], played: _tiles_of(guess), hidden: _tiles_of(answer)}],
  lambda _pair: case
    when list_count(_pair.typed) < 2 then null
    when len(_pair.played) = getvariable('length') and len(_pair.hidden) = getvariable('length')
      then _colours_of(_pair.played, _pair.hidden)
    else error('colour needs two words of ' || getvariable('length') || ' tiles, not "' || array_to_string(_pair.typed, '" and "') || '".')
  end
)[1]
