/* Counts the blocks on the heap. Their number is far steadier than their bytes, which jump whenever
 * a table is resized or a larger free block is used again. */
#pragma once

/* Only the difference between two counts has a meaning. */
long blocks_count(void);
