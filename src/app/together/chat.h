/* The latest of what has been said in a game, and of what has happened in it. */
#ifndef TALUS_APP_TOGETHER_CHAT_H
#define TALUS_APP_TOGETHER_CHAT_H

#include "net/party.h"

#include <stddef.h>

enum { MOST_CHAT_LINES = 32 };

typedef struct ChatLine {
    NewsKind kind;
    int32_t player;
    char name[PLAYER_NAME_BYTES]; /* as it was then; empty unless it is chat */
    char text[CHAT_BYTES];
    double time;
} ChatLine;

/* All zeros to begin with. */
typedef struct Chat {
    ChatLine remarks[MOST_CHAT_LINES]; /* round and round */
    uint64_t count;
} Chat;

static inline void chat_add(Chat *chat, const ChatLine *remark) {
    chat->remarks[chat->count++ % MOST_CHAT_LINES] = *remark;
}

/* The newest is 0. NULL past the oldest that is kept. */
static inline const ChatLine *chat_line(const Chat *chat, uint64_t age) {
    return age < chat->count && age < MOST_CHAT_LINES
               ? &chat->remarks[(chat->count - 1 - age) % MOST_CHAT_LINES]
               : NULL;
}

#endif
