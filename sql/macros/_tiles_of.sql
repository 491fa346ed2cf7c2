-- Cuts a word into tiles, as the warehouse does. It is a part of the other macros, and may change.
--
-- inputs: none
create macro _tiles_of(typed) as regexp_extract_all(
  array_to_string(
    list_transform(
      string_split(nfc_normalize(trim(typed::varchar)), ''),
      lambda _sign: coalesce(
        map(string_split(getvariable('folded_from'), ' '), string_split(getvariable('folded_to'), ' '))[_sign],
        lower(_sign)
      )
    ),
    ''
  ),
  getvariable('tile_pattern')
)
