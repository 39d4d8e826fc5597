/* The tutorial, followed to the letter: its files are saved and its commands run, and then what it
 * says of them is tried. */
#include "docs/pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_BYTES = 256, PATH_BYTES = 4096 };

/* There is no window here, so `play` only opens its world. */
static const Outcome *run_command(char *line) {
    char *target = strstr(line, " > ");
    if (target) {
        *target = '\0';
    }
    char opening[LINE_BYTES];
    if (starts_with(line, "play ")) {
        snprintf(opening, sizeof opening, "run %s --steps 0", line + strlen("play "));
        line = opening;
    }
    const Outcome *outcome = succeed(line);
    if (target) {
        write_text(target + strlen(" > "), outcome->out);
    }
    return outcome;
}

/* Any line that is no command must be in what the last one printed. */
static void run_session(char *text, const char *prompt) {
    const Outcome *outcome = NULL;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (starts_with(line, prompt)) {
            outcome = run_command(line + strlen(prompt));
        } else if (!outcome || (!strstr(outcome->out, line) && !strstr(outcome->err, line))) {
            fail_msg("the program did not print '%s'", line);
        }
    }
}

/* The tutorial shows what `with: wod` would bring. */
static void assert_slip_gives(const char *message) {
    char *pack = read_bytes("slime.yaml", NULL);
    char *slipped = read_bytes("slime.yaml", NULL);
    char *word = strstr(slipped, "with: wood");
    assert_non_null(word);
    word += strlen("with: wo");
    memmove(word, word + 1, strlen(word));
    write_text("slime.yaml", slipped);
    assert_string_equal(talus("check slime.yaml")->err, message);
    write_text("slime.yaml", pack);
    free(pack);
    free(slipped);
}

static int follow_the_tutorial(void **state) {
    assert_int_equal(enter_scratch_folder(state), 0);
    char *page = read_bytes(TALUS_ROOT "/docs/tutorial.md", NULL);
    Block block;
    for (char *rest = page; next_block(&rest, &block);) {
        if (strcmp(block.language, "console") == 0) {
            run_session(block.text, "$ talus ");
        } else if (strcmp(block.language, "sh") == 0) {
            run_session(block.text, "talus ");
        } else if (strcmp(block.language, "text") == 0) {
            assert_slip_gives(block.text);
        } else if (strcmp(save_block(&block), "slime.yaml") == 0) {
            assert_string_equal(succeed("check slime.yaml")->err, "");
        }
    }
    free(page);
    return 0;
}

static json_int_t cells_left(const char *line, const char *slug) {
    json_t *found = report(line);
    json_int_t cells = json_integer_value(json_object_get(json_object_get(found, "counts"), slug));
    json_decref(found);
    return cells;
}

static void slime_eats_the_plank_and_dies_on_the_salt(void **state) {
    (void)state;
    json_int_t plank = cells_left("run plank.yaml --steps 0", "wood");
    json_int_t eaten = plank - cells_left("run plank.yaml --seconds 1", "wood");
    assert_true(eaten > 20);
    assert_true(plank - cells_left("run plank.yaml --seconds 1 --tune hungry.yaml", "wood") >
                3 * eaten);
    assert_int_equal(cells_left("run plank.yaml --seconds 10", "green_slime"), 0);
}

/* After a second in a well one cell wide, which has `lower` in its bottom cell. */
static void assert_well(const char *lower, const char *upper, const char *counts) {
    char scene[LINE_BYTES];
    snprintf(scene, sizeof scene,
             "size: [1, 2]\npack: slime.yaml\ndraw:\n"
             "  - {box: [[0, 0], [0, 0]], material: %s}\n"
             "  - {box: [[0, 1], [0, 1]], material: %s}\n",
             lower, upper);
    write_text("well.yaml", scene);
    json_t *found = report("run well.yaml --seconds 1");
    assert_json(json_object_get(found, "counts"), counts);
    json_decref(found);
}

static void spores_hatch_and_slime_bakes(void **state) {
    (void)state;
    assert_well("spore", "spore", "{\"spore\":2}");
    assert_well("spore", "water", "{\"green_slime\":1}");
    assert_well("green_slime, temperature: 85", "empty", "{\"green_slime\":1}");
    assert_well("green_slime, temperature: 95", "empty", "{\"amber\":1}");
    assert_well("amber", "acid", "{\"acid\":1,\"amber\":1}");
}

static void the_jar_holds_its_slime(void **state) {
    (void)state;
    succeed("construct jar.lua --pack slime.yaml --2d --save jar.talus");
    succeed("run jar.talus --steps 0 --cells before.csv");
    succeed("run jar.talus --seconds 1 --cells after.csv");
    char *before = read_bytes("before.csv", NULL);
    assert_contains(before, "green_slime");
    assert_contains(before, "amber");
    assert_file("after.csv", before);
    free(before);
}

static void hash_after_a_second(const char *world, char hash[LINE_BYTES]) {
    char line[LINE_BYTES];
    snprintf(line, sizeof line, "run %s --seconds 1", world);
    json_t *found = report(line);
    snprintf(hash, LINE_BYTES, "%s", json_string_value(json_object_get(found, "hash")));
    json_decref(found);
}

/* As Notepad saves "Unicode": UTF-16 with its mark, and CRLF. The tutorial's last files are ASCII.
 */
static void send_by_windows(const char *name, const char *text) {
    FILE *stream = fopen(name, "wb");
    assert_non_null(stream);
    fputs("\xff\xfe", stream);
    for (; *text; text++) {
        if (*text == '\n') {
            fwrite("\r", 1, 2, stream);
        }
        fwrite((char[]){*text, 0}, 1, 2, stream);
    }
    assert_int_equal(fclose(stream), 0);
}

static void a_friend_gets_the_same_world(void **state) {
    (void)state;
    static const char *const SENT[] = {"plank.txt", "slime.yaml", "plank.yaml", "jar.lua"};
    enum { FILES = sizeof SENT / sizeof *SENT };
    char mine[LINE_BYTES], theirs[LINE_BYTES], home[PATH_BYTES];
    hash_after_a_second("plank.yaml", mine);
    char *jar = strdup(succeed("construct jar.lua --pack slime.yaml")->out);
    char *texts[FILES];
    for (int i = 0; i < FILES; i++) {
        texts[i] = read_bytes(SENT[i], NULL);
        assert_int_equal(remove(SENT[i]), 0);
    }
    assert_true(mkdir("friend", S_IRWXU) == 0 && chdir("friend") == 0 && getcwd(home, sizeof home));
    setenv("HOME", home, 1);
    setenv("XDG_DATA_HOME", home, 1);

    for (int i = 0; i < FILES; i++) {
        send_by_windows(SENT[i], texts[i]);
        free(texts[i]);
        if (i == 0) {
            hash_after_a_second("plank.txt", theirs);
            assert_string_equal(theirs, mine);
        }
    }
    hash_after_a_second("plank.yaml", theirs);
    assert_string_equal(theirs, mine);
    assert_string_equal(succeed("construct jar.lua --pack slime.yaml")->out, jar);
    free(jar);
    assert_int_equal(chdir(".."), 0);
}

static void a_slip_is_told_its_remedy(void **state) {
    (void)state;
    refused("play slime.yaml", 1, "'talus play blank --pack slime.yaml'");
    refused("play jar.lua", 1, "'talus construct'");
    refused("check jar.lua", 2, "'talus construct jar.lua'");
    write_text("slip.yaml", "size: [8, 8]\ndraw: [{ball: [4, 4], radius: 2, material: snad}]");
    refused("check slip.yaml", 1, "slip.yaml:2:44: unknown material `snad`");
    assert_contains(talus("construct jar.lua")->err, "add a pack that has it");
    refused("run blank --pack mods\\slime.yaml", 1, "write / between folders");
    assert_int_equal(rename("slime.yaml", "slime.yaml.txt"), 0);
    refused("run plank.yaml", 1, "there is `slime.yaml.txt`");
    assert_int_equal(rename("slime.yaml.txt", "slime.yaml"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slime_eats_the_plank_and_dies_on_the_salt),
        cmocka_unit_test(spores_hatch_and_slime_bakes),
        cmocka_unit_test(the_jar_holds_its_slime),
        cmocka_unit_test(a_slip_is_told_its_remedy),
        cmocka_unit_test(a_friend_gets_the_same_world), /* last, since the files go to them */
    };
    return cmocka_run_group_tests(tests, follow_the_tutorial, leave_scratch_folder);
}
