/* talus docs, run as a user would. */
#include "cli/program.h"

#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char PACK[] =
    "tunables: {rate: {default: 0.05, range: [0, 1], group: Pace}}\n"
    "materials:\n"
    "  empty: {reactions: [{if: below(index), chance: 0.01, become: fume}]}\n"
    "  grit: {movement: powder, color: '#ca6', tags: [soft], group: Ground,\n"
    "         variants: [{if: touching(brew), friction: 0.9}]}\n"
    "  brew: {movement: liquid, color: '#28e'}\n"
    "  fume: {movement: gas, color: '#999', lifetime: 1, hidden: true}\n"
    "  index: {movement: static, color: '#555'}\n"
    "  etch:\n"
    "    movement: liquid\n"
    "    color: '#8e3'\n"
    "    reactions:\n"
    "      - {with: index, if: pressure > 900, become: brew}\n"
    "      - {with: brew, chance: rate, become: fume}\n"
    "      - {with: soft, other: empty}\n";

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

/* The page without its tags. It lasts until the next call. */
static const char *words_of(const char *path) {
    static char words[1 << 16];
    char *page = read_bytes(path, NULL);
    size_t size = 0;
    bool in_tag = false;
    for (const char *at = page; *at && size + 1 < sizeof words; at++) {
        in_tag = in_tag || *at == '<';
        words[size] = *at;
        size += !in_tag;
        in_tag = in_tag && *at != '>';
    }
    words[size] = '\0';
    free(page);
    return words;
}

static void assert_link_resolves(const char *page, const char *link, size_t length) {
    size_t file = strcspn(link, "#\"");
    char path[256];
    snprintf(path, sizeof path, "out/%.*s", (int)file, link);
    if (!exists(path)) {
        fail_msg("%s links to the missing %s", page, path);
    }
    if (file < length) {
        char anchor[128];
        snprintf(anchor, sizeof anchor, "id=\"%.*s\"", (int)(length - file - 1), link + file + 1);
        char *target = read_bytes(file > 0 ? path : page, NULL);
        assert_contains(target, anchor);
        free(target);
    }
}

/* A link to the network names no file, so it fails too. */
static size_t assert_links_resolve(void) {
    static const char *const attributes[] = {" href=\"", " src=\""};
    glob_t pages;
    assert_int_equal(glob("out/*.html", 0, NULL, &pages), 0);
    size_t links = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *page = read_bytes(pages.gl_pathv[i], NULL);
        assert_null(strstr(page, "{{"));
        for (size_t kind = 0; kind < 2; kind++) {
            for (const char *at = page; (at = strstr(at, attributes[kind])); links++) {
                at += strlen(attributes[kind]);
                if (strncmp(at, "data:", strlen("data:")) != 0) {
                    assert_link_resolves(pages.gl_pathv[i], at, strcspn(at, "\""));
                }
            }
        }
        free(page);
    }
    globfree(&pages);
    return links;
}

static void every_material_of_standard_has_a_page_a_clip_and_sound_links(void **state) {
    (void)state;
    succeed("docs standard -o out");
    json_t *check = report("check standard --json");
    json_t *slugs = json_object_get(check, "materials");
    for (size_t i = 0; i < json_array_size(slugs); i++) {
        char path[128];
        snprintf(path, sizeof path, "out/%s.1.gif", json_string_value(json_array_get(slugs, i)));
        size_t size = 0;
        char *clip = read_bytes(path, &size);
        assert_memory_equal(clip, "GIF89a", 6);
        assert_int_equal(clip[size - 1], ';');
        free(clip);
    }
    assert_true(assert_links_resolve() > 20 * json_array_size(slugs));
    json_decref(check);
}

static void a_reaction_is_told_from_every_side(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    succeed("docs pack.yaml -o out");
    assert_contains(words_of("out/etch.html"),
                    "When it touches Brew, it becomes Fume, about 3 times");
    assert_contains(words_of("out/etch.html"), "rate = 0.05 a frame for each face");
    assert_contains(words_of("out/brew.html"), "When it touches Etch, the Etch becomes Fume");
    assert_contains(words_of("out/brew.html"), "Grit. While it touches Brew, it has friction 0.9");
    assert_contains(words_of("out/grit.html"), "When it touches Etch, it vanishes");
    assert_contains(words_of("out/fume.html"), "When Etch touches Brew, the Etch becomes Fume");
    assert_contains(words_of("out/empty.html"), "While it has Index below, it becomes Fume");
    assert_contains(words_of("out/guide.tunables.html"), "Etch");
    assert_null(strstr(words_of("out/grit.html"), "Fume"));
    assert_links_resolve();
}

static void a_rule_for_one_origin_is_not_told_of_them_all(void **state) {
    (void)state;
    write_text("pack.yaml", "materials:\n"
                            "  wire: {movement: static, color: '#888'}\n"
                            "  pulse: {movement: static, color: '#ff0', remembers: wire}\n"
                            "  gate:\n"
                            "    movement: static\n"
                            "    color: '#080'\n"
                            "    reactions: [{with: pulse from wire, become: wire}]\n");
    succeed("docs pack.yaml -o out");
    assert_contains(words_of("out/pulse.html"), "When Gate touches Pulse (from Wire)");
    assert_null(strstr(words_of("out/pulse.html"), "When it touches Gate"));
}

static void only_clips_that_show_their_reaction_are_kept(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    succeed("docs pack.yaml -o out");
    assert_contains(words_of("out/etch.html"), "With Brew");
    assert_null(strstr(words_of("out/etch.html"), "With Index"));
}

static void a_material_may_be_called_index(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    succeed("docs pack.yaml -o out");
    assert_contains(words_of("out/index.html"), "5 materials and 4 rules");
    assert_contains(words_of("out/index.material.html"), "When it touches Etch");
}

static void a_packs_text_stays_text(void **state) {
    (void)state;
    write_text(
        "a<x>.yaml",
        "tunables: {rate: {default: 1, group: &text '\"''<x>&lt;{{body}}', description: *text}}\n"
        "materials:\n"
        "  one: {movement: liquid, color: '#28e', name: *text, description: *text, group: *text}\n"
        "  two: {movement: powder, color: '#ca6', reactions: {go: {with: one, become: one}}}\n");
    succeed("docs a<x>.yaml -o out");
    glob_t pages;
    assert_int_equal(glob("out/*.html", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char *page = read_bytes(pages.gl_pathv[i], NULL);
        assert_contains(page, "&#34;&#39;&#60;x&#62;&#38;lt;{{body}}");
        assert_null(strstr(page, "<x"));
        assert_null(strstr(page, "\"'"));
        free(page);
    }
    globfree(&pages);
}

static void the_same_pack_gives_the_same_bytes(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    succeed("docs pack.yaml -o out");
    succeed("docs ./pack.yaml -o deep/er/out/");
    glob_t files;
    assert_int_equal(glob("out/*", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char path[128];
        snprintf(path, sizeof path, "deep/er/%s", files.gl_pathv[i]);
        size_t sizes[2];
        char *first = read_bytes(files.gl_pathv[i], &sizes[0]);
        char *second = read_bytes(path, &sizes[1]);
        assert_int_equal(sizes[0], sizes[1]);
        assert_memory_equal(first, second, sizes[0]);
        free(first);
        free(second);
    }
    globfree(&files);
}

static void a_new_guide_replaces_only_an_old_one(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    write_text("small.yaml", "materials: {grit: {movement: powder, color: '#ca6'}}");
    succeed("docs pack.yaml -o out");
    write_text("out/notes.html", "mine");
    assert_int_equal(rename("out/brew.html", "out/kept.html"), 0);
    succeed("docs small.yaml -o out");
    assert_file("out/notes.html", "mine");
    assert_true(exists("out/kept.html") && exists("out/grit.html"));
    assert_false(exists("out/etch.html") || exists("out/etch.1.gif"));
}

static void it_refuses_before_writing_anything(void **state) {
    (void)state;
    write_text("pack.yaml", PACK);
    assert_int_equal(mkdir("out", S_IRWXU), 0);
    write_text("out/etch.html", "mine");
    refused("docs pack.yaml -o out", 1, "out/etch.html: this is not from an earlier guide");
    assert_file("out/etch.html", "mine");
    assert_false(exists("out/grit.html"));
    refused("docs pack.yaml -o pack.yaml", 1, "it is a file");
    refused("docs pack.yaml", 2, "-o DIR");
    write_text("bad.yaml", "materials: {grit: {movement: powdr, color: '#ca6'}}");
    refused("docs bad.yaml -o new", 1, "bad.yaml:1:");
    assert_false(exists("new"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_material_of_standard_has_a_page_a_clip_and_sound_links),
        scratch_test(a_reaction_is_told_from_every_side),
        scratch_test(a_rule_for_one_origin_is_not_told_of_them_all),
        scratch_test(only_clips_that_show_their_reaction_are_kept),
        scratch_test(a_material_may_be_called_index),
        scratch_test(a_packs_text_stays_text),
        scratch_test(the_same_pack_gives_the_same_bytes),
        scratch_test(a_new_guide_replaces_only_an_old_one),
        scratch_test(it_refuses_before_writing_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
