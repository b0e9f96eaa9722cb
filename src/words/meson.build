words_sources = files(
  'big-numbers.c',
  'filter-words.c',
  'notices.c',
  'numbers.c',
  'scenario-words.c',
)
