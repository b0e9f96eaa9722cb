pages_sources += files(
  'boards-charts.c',
  'boards-counts.c',
  'boards-headline.c',
  'boards-options.c',
  'boards-page.c',
  'boards-table.c',
  'deal-marks.c',
  'sample-page.c',
  'sample-running.c',
  'sample-tables.c',
)
