foreach name : ['card-text', 'files', 'filter-edit', 'filter-text']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep)
  test(name, program, suite: 'notation', env: headless_variables, kwargs: test_options)
endforeach
