#define _XOPEN_SOURCE 700

#include "support.h"

#include <unistd.h>

void write_sparse(const char *path, const char *head, long size) {
    write_text(path, head);
    assert_int_equal(truncate(path, size), 0);
}

char *numbered_text(const char *head, const char *before, const char *after, int count,
                    const char *tail) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    fputs(head, stream);
    for (int i = 0; i < count; i++) {
        fprintf(stream, "%s%d%s", before, i, after);
    }
    fputs(tail, stream);
    assert_int_equal(fclose(stream), 0);
    return text;
}
