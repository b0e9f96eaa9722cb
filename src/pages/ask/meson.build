pages_sources += files(
  'ask-charts.c',
  'ask-clash.c',
  'ask-counts.c',
  'ask-deals.c',
  'ask-headline.c',
  'ask-options.c',
  'ask-page.c',
  'ask-split.c',
  'ask-table.c',
  'ask-words.c',
  'ask-working.c',
)
