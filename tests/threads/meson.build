# build-aux/test-threads runs these under ThreadSanitizer, so they are kept free of GTK.
worker_dep = declare_dependency(
  link_with: static_library('worker', '../../src/app/model/worker.c', dependencies: report_dep),
  dependencies: [support_dep, report_dep],
)
thread_tests = []
foreach name : ['parallel', 'worker']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    'visible-boxes.c',
    link_args: ['-Wl,--wrap=g_atomic_rc_box_release', '-Wl,--wrap=g_atomic_rc_box_release_full'],
    dependencies: worker_dep,
  )
  test(name, program, suite: 'threads', env: headless_variables, kwargs: test_options)
  thread_tests += program
endforeach
alias_target('thread-tests', thread_tests)
