words_sources = files(
  'big-numbers.c',
  'card-words.c',
  'event-words.c',
  'filter-words.c',
  'glossary-table.c',
  'glossary.c',
  'key-words.c',
  'no-deal.c',
  'notices.c',
  'numbers.c',
  'rule-words.c',
  'scenario-words.c',
)
