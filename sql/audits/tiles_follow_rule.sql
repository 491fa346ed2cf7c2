-- A sample of the pairs has the colours that the plain rule gives.
-- Words that repeat a letter are where colouring goes wrong, so they are half of the sample.
--
-- inputs: words, pair_tiles
with sample as (
  select word_id, word, is_answer, [{{ l#, }}] as letters
  from words
  qualify row_number() over (partition by is_answer, list_unique(letters) < len(letters) order by md5(word)) <= 40
),

tiles as (
  select
    guesses.word as guess,
    answers.word as answer,
    answers.letters as answer_letters,
    unnest([{{ #, }}]) as position,
    unnest(guesses.letters) as played,
    unnest(answers.letters) as hidden,
    unnest([{{ t#, }}]) as stored
  from pair_tiles
  join sample as guesses on guesses.word_id = guess_id
  join sample as answers on answers.word_id = answer_id
),

counted as (
  select
    *,
    -- The copies of this letter that no green has taken: in the guess up to here, and in the whole answer.
    count(*) filter (played <> hidden) over (partition by guess, answer, played order by position) as wanted,
    len(list_filter(answer_letters, lambda letter: letter = played))
      - count(*) filter (played = hidden) over (partition by guess, answer, played) as spare
  from tiles
)

select
  guess,
  answer,
  position,
  stored,
  case
    when played = hidden then 2
    when getvariable('rule') = 'naive' and list_contains(answer_letters, played) then 1
    when wanted <= spare then 1
    else 0
  end as by_rule
from counted
where stored <> by_rule
