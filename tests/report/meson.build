foreach name : ['ask-page', 'ask-neighbours', 'boards-working', 'compare', 'counting', 'equity-boards', 'equity-table', 'event-words', 'exercises', 'filter-words', 'hands-working', 'hits-page', 'marking', 'neighbours', 'notices', 'numbers', 'pot', 'sample', 'showdown-working', 'table-pages', 'table-writer', 'textbook']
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

foreach name : ['glossary', 'hand-history', 'hiding', 'lesson-draft', 'lesson-files', 'lessons', 'migration', 'scenario-files']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, report_dep]),
    suite: 'report',
    env: german_variables + {'G_TEST_SRCDIR': meson.current_source_dir()},
    depends: test_locales,
    kwargs: test_options,
  )
endforeach
