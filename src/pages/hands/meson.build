pages_sources += files(
  'hand-deals.c',
  'hands-charts.c',
  'hands-page.c',
)
