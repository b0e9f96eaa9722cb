core_sources = files(
  'card.c',
  'combo.c',
  'dimension.c',
  'event-check.c',
  'event.c',
  'filter.c',
  'hit-bar.c',
  'outcome.c',
  'range.c',
  'scenario.c',
  'strength.c',
  'suit-pattern.c',
)
