/* What a file that is opened or dropped holds. */
#pragma once

typedef enum { CRD_FILE_SCENARIO, CRD_FILE_LESSON, CRD_FILE_RANGE } CrdFileKind;

/* By its content, or by its name where that is too damaged to tell, so that the right reader
 * explains the fault. */
CrdFileKind crd_file_kind(const char *path);
