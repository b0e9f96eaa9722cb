foreach name : ['boards-working', 'filter-words', 'notices', 'numbers', 'table-writer']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, report_dep])
  test(
    name,
    program,
    suite: 'report',
    env: german_variables,
    depends: test_locales,
    kwargs: test_options,
  )
endforeach
