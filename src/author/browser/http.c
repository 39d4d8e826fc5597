/* A page can neither refuse a redirect, which would carry the key along, nor wait without threads.
 */
#include "author/http.h"

HttpReply http_post(const HttpRequest *request) {
    (void)request;
    return (HttpReply){.outcome = HTTP_UNREACHABLE,
                       .retry_seconds = -1,
                       .forbids_retry = true,
                       .cause =
                           "a browser cannot call a model; copy the prompt, and paste the reply"};
}
