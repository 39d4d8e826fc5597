/* Drops a ball of sand in a small world, and prints the pile it makes. */
#include <stdio.h>
#include <talus/talus.h>

enum { WIDTH = 48, HEIGHT = 20, SECONDS = 3 };

int main(void) {
    talus_error error;
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {WIDTH, HEIGHT}};
    talus_world *world = talus_world_create(&desc, NULL, &error);
    talus_command ball = {
        .struct_size = sizeof ball, .shape = TALUS_BALL, .from = {WIDTH / 2, 13}, .radius = 6};
    ball.material = world ? talus_material_find(world, "sand") : TALUS_NO_MATERIAL;
    uint16_t cells[HEIGHT][WIDTH];
    if (!world || talus_world_submit(world, &ball, &error) ||
        talus_world_step(world, SECONDS * TALUS_STEPS_PER_SECOND, &error) ||
        talus_world_read(world, NULL, TALUS_FIELD_MATERIAL, cells, 0, &error)) {
        fprintf(stderr, "%s\n", error.message);
        talus_world_destroy(world);
        return 1;
    }
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < WIDTH; x++) {
            putchar(cells[y][x] == TALUS_EMPTY ? '.' : '#');
        }
        putchar('\n');
    }
    talus_world_destroy(world);
    return 0;
}
