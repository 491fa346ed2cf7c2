-- Reads turns into a list of tiles and patterns. It is a part of the other macros, and may change.
--
-- inputs: _tiles_of
create macro _turns_in(typed) as list_transform(
  list_transform(
    regexp_extract_all(coalesce(typed::varchar, 'NULL'), '[^\s\pZ]+'),
    lambda _text: row(
      _text,
      _tiles_of(regexp_extract(_text, '^(.*):', 1)),
      upper(translate(lower(regexp_extract(_text, ':([^:]*)$', 1)), getvariable('colour_signs'), getvariable('colour_letters')))
    )::struct(text varchar, tiles varchar[], pattern varchar)
  ),
  lambda _turn: case
    when len(_turn.tiles) = getvariable('length') and regexp_full_match(_turn.pattern, '[GYB]{' || getvariable('length') || '}')
      then _turn
    else error(
      '"' || _turn.text || '" is not a turn. Write a word of ' || getvariable('length') || ' tiles, a colon, and G, Y or B for '
      || 'each tile (green, yellow, grey), such as WORD:' || 'BYBBGBYBBG'[:getvariable('length')] || '. Put spaces between turns.'
    )
  end
)
