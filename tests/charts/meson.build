foreach name : ['colours', 'export', 'hidden-on-paper', 'picture', 'print', 'type', 'worksheet']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, charts_dep])
  test(name, program, suite: 'charts', env: headless_variables, kwargs: test_options)
endforeach
