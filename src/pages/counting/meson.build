pages_sources += files(
  'arrangements.c',
  'choice.c',
  'counting-charts.c',
  'counting-options.c',
  'counting-page.c',
)
