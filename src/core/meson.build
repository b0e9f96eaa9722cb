core_sources = files(
  'card.c',
  'combo.c',
  'dimension.c',
  'filter.c',
  'outcome.c',
  'range.c',
  'scenario.c',
  'strength.c',
)
