words_sources = files(
  'big-numbers.c',
  'event-words.c',
  'filter-words.c',
  'key-words.c',
  'no-deal.c',
  'notices.c',
  'numbers.c',
  'scenario-words.c',
)
