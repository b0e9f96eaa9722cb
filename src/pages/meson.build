# In the order of their tabs. Each is a folder here that defines crd_NAME_page.
pages = [
  'hands',
  'boards',
  'hits',
  'equity',
  'counting',
]

pages_sources = []
each_page = []
foreach page : pages
  subdir(page)
  each_page += 'EACH(@0@, @1@)'.format(page, page.to_upper())
endforeach
configure_file(
  output: 'page-names.h',
  configuration: {'CRD_FOR_EACH_PAGE(EACH)': ' '.join(each_page)},
)
