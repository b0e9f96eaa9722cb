pages_sources += files(
  'ask-options.c',
  'ask-page.c',
)
