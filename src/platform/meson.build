platform_sources = files(
  'cpu.c',
  'fault.c',
  'file-access.c',
  'files.c',
  'shared-file.c',
  'standard-output.c',
  'startup.c',
  'text-file.c',
)
