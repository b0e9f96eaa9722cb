foreach name : ['board-count', 'board-equity', 'board-hits', 'board-list', 'combo', 'deal-count', 'dimension', 'draws', 'equity', 'equity-job', 'estimate', 'events', 'hand-count', 'hit-count', 'job', 'narrowing', 'outcome', 'sampler', 'scenario', 'strength', 'table']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'engine', env: headless_variables, kwargs: test_options)
  # These have vector kernels, whose portable twins must give the same counts.
  if name in ['board-count', 'deal-count', 'equity', 'estimate', 'events', 'hand-count', 'hit-count', 'table']
    test(
      name + '-portable',
      program,
      suite: ['engine', 'portable'],
      env: headless_variables + {'CARDINALITY_PORTABLE': '1'},
      kwargs: test_options,
    )
  endif
endforeach
