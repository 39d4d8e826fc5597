/* What the writer and the reader of a recording share. docs/sharing.md has the format. */
#ifndef TALUS_STORE_RECORDING_H
#define TALUS_STORE_RECORDING_H

#define RECORDING_SIGNATURE "\x89TAPES\r\n"

enum {
    RECORDING_SIGNATURE_BYTES = sizeof RECORDING_SIGNATURE - 1,
    RECORDING_FORMAT_VERSION = 1,
    RECORDING_LONGEST_GAP =
        1024, /* steps between two sections, so that a file's size bounds its length */
};

#endif
