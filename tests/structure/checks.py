"""scripts/structure.py and scripts/api.py, given small trees that keep and break their rules."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def complaint_of(self, script, *arguments):
        done = subprocess.run([sys.executable, SCRIPTS / script, *arguments], text=True,
                              env=os.environ | {"TALUS_HEADERS": str(self.root / "talus")},
                              capture_output=True)
        self.assertEqual(done.returncode, 1 if done.stderr else 0)
        return done.stderr


class Structure(InFolder):
    def judge(self, name, text):
        self.write("content/packs/a.yaml", "materials:\n  sand: {}\n  wet_clay: {}\n")
        self.write(f"src/{name}", text)
        return self.complaint_of("structure.py", self.root)

    def test_what_keeps_the_rules_passes(self):
        source = '#include "base/file.h"\n/* sand */ int THOUSAND; char *a = "sandy";'
        self.assertEqual(self.judge("world/a.c", source), "")

    def test_an_include_may_not_point_up(self):
        self.assertIn("src/world/a.c:2: world does not build on app",
                      self.judge("world/a.c", '\n#include "app/sandbox.h"'))

    def test_a_new_folder_needs_a_place(self):
        self.assertIn("odds has no place", self.judge("odds/a.c", ""))

    def test_the_core_does_not_know_sdl(self):
        self.assertIn("only in: app/platform", self.judge("world/a.c", "#include <SDL.h>"))

    def test_the_core_does_not_know_posix(self):
        self.assertIn("not on Windows", self.judge("store/a.c", "#include <unistd.h>"))

    def test_a_text_may_not_be_a_slug(self):
        self.assertIn('"Sand" is a material', self.judge("app/a.c", '#include "a.h"\nf("Sand");'))

    def test_a_constant_may_not_be_named_after_one(self):
        self.assertIn("the material wet_clay", self.judge("render/a.glsl", "int ID_WET_CLAY;"))


HEADER = """#define TALUS_MAX_THINGS 8
typedef enum talus_kind { TALUS_ONE, TALUS_TWO } talus_kind;
typedef struct talus_desc { unsigned struct_size; double weight; int count; } talus_desc;
typedef struct talus_pair { int first, second; } talus_pair;
int talus_make(const talus_desc *desc, int flags);
"""


class Interface(InFolder):
    def api(self, verb):
        return self.complaint_of("api.py", verb, self.root / "list")

    def change(self, old, new):
        self.write("list", "")
        self.write("talus/talus.h", "#include <stddef.h>\n" + HEADER)
        self.assertEqual(self.api("add"), "")
        self.assertIn(old, HEADER)
        self.write("talus/talus.h", "#include <stddef.h>\n" + HEADER.replace(old, new))

    def test_a_parameter_may_change_its_name(self):
        self.change("int flags", "int options")
        self.assertEqual(self.api("check"), "")

    def test_growth_passes_once_it_is_promised(self):
        for old, new in [("TALUS_TWO", "TALUS_TWO, TALUS_THREE"), ("THINGS 8", "THINGS 9"),
                         ("int count;", "int count; double more;"),
                         ("int talus_make", "void talus_new(void);\nint talus_make")]:
            with self.subTest(new):
                self.change(old, new)
                self.assertIn("make promise", self.api("check"))
                self.assertEqual(self.api("add"), "")
                self.assertEqual(self.api("check"), "")

    def test_a_break_cannot_be_promised(self):
        for old, new, complaint in [
            ("talus_make", "talus_create", "function talus_make is gone"),
            ("int flags", "long flags", "function talus_make was"),
            ("TALUS_ONE,", "TALUS_NONE, TALUS_ONE,", "constant TALUS_TWO was 1, and is 2"),
            ("THINGS 8", "THINGS 7", "TALUS_MAX_THINGS was 8"),
            ("double weight; int count;", "int count; double weight;", "talus_desc.count was"),
            ("int count;", "int count; int more;", "talus_desc.more lies within"),
            ("second;", "second, third;", "struct talus_pair was 8"),
        ]:
            with self.subTest(new):
                self.change(old, new)
                self.assertIn(complaint, self.api("check"))
                self.assertIn(complaint, self.api("add"))


if __name__ == "__main__":
    unittest.main()
