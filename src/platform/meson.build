platform_sources = files(
  'cpu.c',
  'fault.c',
  'files.c',
  'shared-file.c',
  'standard-output.c',
  'startup.c',
  'text-file.c',
)
if host_machine.system() == 'windows'
  platform_sources += files('windows/file-system.c', 'windows/process.c')
else
  platform_sources += files('posix/file-access.c', 'posix/file-system.c', 'posix/process.c')
endif
