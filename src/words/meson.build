words_sources = files(
  'big-numbers.c',
  'filter-words.c',
  'notices.c',
  'numbers.c',
  'phrase.c',
  'scenario-words.c',
)
