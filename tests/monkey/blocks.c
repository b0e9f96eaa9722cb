#include "blocks.h"

#include "config.h"

#include <errno.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_long n_blocks;

long blocks_count(void)
{
    return atomic_load(&n_blocks);
}

#if CRD_SANITIZED

int install_hooks(
    void (*on_malloc)(const void *block, size_t size),
    void (*on_free)(const void *block)) __asm__("__sanitizer_install_malloc_and_free_hooks");

static void on_malloc(const void *block, size_t size)
{
    n_blocks++;
}

static void on_free(const void *block)
{
    n_blocks--;
}

__attribute__((constructor)) static void start_counting(void)
{
    install_hooks(on_malloc, on_free);
}

#else

/* The program's own allocator is found before glibc's, and passes each call on to it. */
void *real_calloc(size_t n, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *real_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void real_free(void *block) __asm__("__libc_free");

void *count_malloc(size_t size) __asm__("malloc");
void *count_calloc(size_t n, size_t size) __asm__("calloc");
void *count_realloc(void *block, size_t size) __asm__("realloc");
void *count_aligned_alloc(size_t alignment, size_t size) __asm__("aligned_alloc");
int count_posix_memalign(void **block, size_t alignment, size_t size) __asm__("posix_memalign");
void count_free(void *block) __asm__("free");

static void *counted(void *block)
{
    n_blocks += block != NULL;
    return block;
}

void *count_malloc(size_t size)
{
    return counted(real_realloc(NULL, size));
}

void *count_calloc(size_t n, size_t size)
{
    return counted(real_calloc(n, size));
}

void *count_realloc(void *block, size_t size)
{
    n_blocks -= block != NULL;
    return counted(real_realloc(block, size));
}

void *count_aligned_alloc(size_t alignment, size_t size)
{
    return counted(real_memalign(alignment, size));
}

int count_posix_memalign(void **block, size_t alignment, size_t size)
{
    *block = count_aligned_alloc(alignment, size);
    return *block ? 0 : ENOMEM;
}

void count_free(void *block)
{
    n_blocks -= block != NULL;
    real_free(block);
}

#endif
