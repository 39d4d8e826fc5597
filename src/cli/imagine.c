/* talus imagine: has a model write a construction, through its provider or by way of a chatbot. */
#include "author/author.h"
#include "base/file.h"
#include "cli/construct/catalogue.h"
#include "cli/construct/report.h"
#include "cli/line/listings.h"
#include "cli/line/values.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "text/encoding.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Imagining {
    const char *description, *output, *change, *reply;
    const char *provider, *url, *model;
    int32_t rounds;
    Count timeout;
    PackNames packs;
    bool is_2d, is_3d, prompt;
} Imagining;

static bool read_rounds(const char *text, void *field, talus_error *problem) {
    return read_between(text, 1, AUTHOR_MOST_ROUNDS, field, problem);
}

static bool refuse_key(const char *text, void *field, talus_error *problem) {
    (void)text;
    (void)field;
    tl_fail(problem, TALUS_ERROR_ARGUMENT,
            "would show the key to other programs and in the shell's history; set the provider's "
            "variable instead");
    return false;
}

static bool read_input_path(const char *text, void *field, talus_error *problem) {
    return read_text(strcmp(text, "-") == 0 ? "/dev/stdin" : text, field, problem);
}

#define FIELD(name) offsetof(Imagining, name)

static const Option imagine_options[] = {
    {"--output", "FILE", "write the program here (default: standard output)", read_output_path,
     FIELD(output), "-o"},
    {"--2d", NULL, "write it for a 2D world", read_switch, FIELD(is_2d), NULL},
    {"--3d", NULL, "write it for a 3D world (the default)", read_switch, FIELD(is_3d), NULL},
    {"--change", "FILE", "change this program as the description says", read_input_path,
     FIELD(change), NULL},
    {"--pack", "PACK", "put this pack on top of `standard`; may be repeated", read_pack,
     FIELD(packs), NULL},
    {"--provider", "PROVIDER", "whom to ask (default: the first whose key is set)", read_text,
     FIELD(provider), NULL},
    {"--url", "URL", "its server; alone, any that is OpenAI-compatible", read_text, FIELD(url),
     NULL},
    {"--model", "NAME", "the model to ask", read_text, FIELD(model), NULL},
    {"--rounds", "N", "ask at most so many times (default: 4)", read_rounds, FIELD(rounds), NULL},
    {"--timeout", "S", "wait so long for each answer (default: 600)", read_seconds, FIELD(timeout),
     NULL},
    {"--prompt", NULL, "ask nobody, and print the prompt for a chatbot", read_switch, FIELD(prompt),
     NULL},
    {"--reply", "FILE", "take the program from a chatbot's reply, and lint it", read_input_path,
     FIELD(reply), NULL},
    {.name = "--key", .value = "KEY", .read = refuse_key},
    {.name = "--api-key", .value = "KEY", .read = refuse_key},
    {0},
};

static const char *program_name(const Imagining *imagining) {
    return imagining->output ? imagining->output : "program.lua";
}

/* A program that does not build is still worth mending by hand, but replaces no file. One that
 * cannot be written has been paid for, so it goes to standard output. */
static bool deliver(const Imagining *imagining, const char *program, const Construction *built) {
    talus_error error;
    const char *path = imagining->output;
    bool is_kept = true;
    if (path && !built && tl_path_is_file(path)) {
        fprintf(stderr, "%s: left as it was, because the new program does not build\n", path);
        is_kept = false;
    } else if (path && tl_file_write(path, program, strlen(program), &error) != TALUS_OK) {
        fail_with(&error);
        is_kept = false;
    }
    if (!path || !is_kept) {
        fputs(program, stdout);
    }
    if (built) {
        print_flaws(program_name(imagining), built);
    }
    return is_kept && built && construction_describe(built).problem_count == 0;
}

/* ---- By way of a chatbot --------------------------------------------------------------------- */

static const char *read_text_file(Arena *arena, const char *path, talus_error *error) {
    FileBytes file;
    if (tl_file_read(&arena->allocator, path, AUTHOR_REPLY_BYTES, &file, error) != TALUS_OK) {
        return NULL;
    }
    const char *text = tl_text_decode(arena, file.bytes, file.size, path, error);
    tl_release(&arena->allocator, file.bytes);
    return text;
}

static ExitStatus give_prompt(const Imagining *imagining, const Wish *wish) {
    talus_error error;
    char *prompt = author_prompt(wish, &error);
    const char *path = imagining->output ? imagining->output : "/dev/stdout";
    bool is_written = prompt && tl_file_write(path, prompt, strlen(prompt), &error) == TALUS_OK;
    free(prompt);
    return is_written ? STATUS_DONE : fail_with(&error);
}

static ExitStatus take_reply(const Imagining *imagining, const Wish *wish, const char *reply) {
    talus_error error;
    char *program = author_extract(reply, strlen(reply), &error);
    if (!program) {
        return fail_with(&error);
    }
    const Blueprint blueprint = {program_name(imagining), program, strlen(program)};
    Construction *built =
        construction_build(wish->catalogue, &blueprint, &(Order){.is_3d = wish->is_3d}, &error);
    bool is_clean = deliver(imagining, program, built);
    ExitStatus status = !built ? fail_with(&error) : is_clean ? STATUS_DONE : STATUS_FAILED;
    construction_destroy(built);
    free(program);
    return status;
}

/* ---- Through a provider ---------------------------------------------------------------------- */

static bool replace_text(char *field, size_t size, const char *text, const char *option,
                         talus_error *error) {
    if (text && (size_t)snprintf(field, size, "%s", text) >= size) {
        tl_fail(error, TALUS_ERROR_LIMIT, "%s is too long; the limit is %zu bytes", option,
                size - 1);
        return false;
    }
    return true;
}

/* A URL alone gets only the key that is meant for any server, and never a named provider's. */
static bool choose_provider(const Imagining *imagining, Provider *provider, talus_error *error) {
    const char *name = imagining->provider ? imagining->provider : imagining->url ? "custom" : NULL;
    bool is_found = name && provider_find(name, provider, error);
    for (int32_t i = 0; !name && !is_found && provider_preset(i, provider); i++) {
        is_found = provider->needs_key && provider_has_key(provider);
    }
    if (!name && !is_found) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "no provider's key is set; set one that 'talus imagine --help' lists, name a local "
                "server with --provider or --url, or use --prompt with any chatbot");
    }
    return is_found &&
           replace_text(provider->url, sizeof provider->url, imagining->url, "--url", error) &&
           replace_text(provider->model, sizeof provider->model, imagining->model, "--model",
                        error);
}

static void print_progress(void *context, const AuthorProgress *progress) {
    (void)context;
    fprintf(stderr, "Round %d of %d: %s\n", progress->round, progress->rounds, progress->text);
}

static Author *_Atomic interruptible;

static void interrupt(int number) {
    (void)number;
    author_cancel(interruptible);
}

/* The first Ctrl-C keeps the best so far. */
static bool run_until_interrupted(Author *author, talus_error *error) {
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)SA_RESETHAND};
    struct sigaction before;
    interruptible = author;
    sigaction(SIGINT, &action, &before);
    bool is_done = author_run(author, error);
    sigaction(SIGINT, &before, NULL);
    return is_done;
}

static void print_afterword(const Imagining *imagining, const Work *work) {
    if (work->construction && construction_describe(work->construction).problem_count > 0) {
        const char *variant = work->order.variant;
        fprintf(stderr, "%s: that is with --seed %" PRIu64 " --size %d%s%s\n",
                program_name(imagining), work->order.seed, work->order.size,
                variant ? " --variant " : "", variant ? variant : "");
    }
    if (work->tokens_in > 0) {
        fprintf(stderr, "Tokens: %" PRIu64 " in, %" PRIu64 " out\n", work->tokens_in,
                work->tokens_out);
    }
}

static ExitStatus ask(const Imagining *imagining, const Wish *wish) {
    Commission commission = {.wish = *wish,
                             .rounds = imagining->rounds,
                             .patience = (double)imagining->timeout.value / TALUS_STEPS_PER_SECOND,
                             .hear = print_progress};
    talus_error error;
    Author *author = choose_provider(imagining, &commission.provider, &error)
                         ? author_create(&commission, &error)
                         : NULL;
    if (!author) {
        return fail_with(&error);
    }
    fprintf(stderr, "Asking %s (%s)\n", commission.provider.model, commission.provider.name);
    bool is_done = run_until_interrupted(author, &error);
    Work work = author_work(author);
    bool is_clean = work.program && deliver(imagining, work.program, work.construction);
    print_afterword(imagining, &work);
    author_destroy(author);
    return !is_done ? fail_with(&error) : is_clean ? STATUS_DONE : STATUS_FAILED;
}

/* ---- The command ----------------------------------------------------------------------------- */

static ExitStatus imagine(const Imagining *imagining, const Catalogue *catalogue) {
    talus_error error;
    Arena arena = {0};
    const char *path = imagining->reply ? imagining->reply : imagining->change;
    const char *text = path ? read_text_file(&arena, path, &error) : NULL;
    Wish wish = {catalogue, imagining->description, !imagining->is_2d, text};
    ExitStatus status = path && !text       ? fail_with(&error)
                        : imagining->reply  ? take_reply(imagining, &wish, text)
                        : imagining->prompt ? give_prompt(imagining, &wish)
                                            : ask(imagining, &wish);
    tl_arena_release(&arena);
    return status;
}

/* Before anything is paid for. Only a changed program may replace what it came from. */
static bool check_files(const Imagining *imagining, talus_error *error) {
    const Output output = {"--output", imagining->output, false};
    const char *input = imagining->prompt ? imagining->change : imagining->reply;
    return check_outputs(input, &output, 1, false, error) == TALUS_OK &&
           outputs_spare(&output, 1, imagining->packs.names, imagining->packs.count, error);
}

/* What is wrong with the options as a whole, or NULL. */
static const char *find_misuse(const Imagining *imagining) {
    if (imagining->reply && (imagining->description || imagining->prompt || imagining->change)) {
        return "--reply takes no DESCRIPTION, --prompt or --change";
    }
    if (!imagining->reply && !imagining->description) {
        return "no DESCRIPTION was given; put it in quotes, such as 'a lighthouse on a rock'";
    }
    if (imagining->timeout.given && imagining->timeout.value == 0) {
        return "--timeout must be more than 0";
    }
    return imagining->is_2d && imagining->is_3d ? "give --2d or --3d, not both" : NULL;
}

static ExitStatus imagine_main(char **words) {
    Imagining imagining = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&imagine_command, words, &imagining, &imagining.description, &status)) {
        return status;
    }
    if (find_misuse(&imagining)) {
        return fail_usage(&imagine_command, "%s", find_misuse(&imagining));
    }
    talus_error error;
    Catalogue *catalogue =
        check_files(&imagining, &error) ? catalogue_on_standard(&imagining.packs, &error) : NULL;
    status = catalogue ? imagine(&imagining, catalogue) : fail_with(&error);
    catalogue_destroy(catalogue);
    return status;
}

const Command imagine_command = {
    .name = "imagine",
    .synopsis = "DESCRIPTION [OPTION]...",
    .summary = "Have a language model write a construction",
    .operand = "DESCRIPTION",
    .operand_is_optional = true,
    .options = imagine_options,
    .listings = {&provider_listing},
    .notes = "Errors, the lint and two pictures go back to the model until its program is clean. "
             "The best is written, and the status is 1 if that still has problems.",
    .examples = {"talus imagine 'a lighthouse on a rock' -o lighthouse.lua",
                 "talus imagine 'a well' --provider ollama --model gemma3",
                 "talus imagine 'a well' --prompt > prompt.txt",
                 "talus imagine --reply reply.txt -o well.lua"},
    .main = imagine_main,
};
