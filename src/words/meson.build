words_sources = files(
  'big-numbers.c',
  'filter-words.c',
  'no-deal.c',
  'notices.c',
  'numbers.c',
  'scenario-words.c',
)
