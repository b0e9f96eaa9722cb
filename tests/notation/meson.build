foreach name : ['calculator', 'card-text', 'event-text', 'files', 'filter-edit', 'filter-text', 'json-reading', 'range-files', 'range-pasted', 'range-text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'notation', env: headless_variables, kwargs: test_options)
endforeach

test(
  'range-library',
  executable('test-range-library', 'test-range-library.c', dependencies: [support_dep, report_dep]),
  suite: 'notation',
  env: headless_variables + {'G_TEST_SRCDIR': meson.current_source_dir()},
  kwargs: test_options,
)
