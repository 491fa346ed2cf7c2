-- words_left('crane:BYBBG moist:BBYBB'): the answers that fit the turns, likeliest first, as word and prior.
--
-- inputs: words, _turns_in, _colours_of
create macro words_left(turns) as table
with _game as (select _turns_in(turns) as _played)

select word, prior
from main.words
cross join _game
where is_answer
  and len(list_filter(_played, lambda _turn: _colours_of(_turn.tiles, [{{ l#, }}]) <> _turn.pattern)) = 0
order by prior desc, word
