# In the order of their tabs. Each is a folder here that defines crd_NAME_page. One with a
# folder `controls` also defines crd_NAME_controls there, for the window.
pages = [
  'hands',
  'boards',
  'hits',
  'equity',
  'ask',
  'counting',
]

pages_sources = []
controls_sources = []
each_page = []
each_with_controls = []
foreach page : pages
  subdir(page)
  each_page += 'EACH(@0@, @1@)'.format(page, page.to_upper())
  if import('fs').is_dir(page / 'controls')
    subdir(page / 'controls')
    each_with_controls += each_page[-1]
  endif
endforeach
configure_file(
  output: 'page-names.h',
  configuration: {
    'CRD_FOR_EACH_PAGE(EACH)': ' '.join(each_page),
    'CRD_FOR_EACH_PAGE_WITH_CONTROLS(EACH)': ' '.join(each_with_controls),
  },
)
