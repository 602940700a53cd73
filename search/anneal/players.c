#include "search/anneal/players.h"

#include <string.h>

#include "base/numbers.h"
#include "search/beam/judges.h"
#include "search/sweep/course.h"
#include "search/sweep/menu.h"

enum {
    PLAYERS_AREA_A_POSITION = 12, /* a pass makes a position for so much of width * blocks^2 */
    PLAYERS_MAX_WIDTH = 1 << 16,
    PLAYERS_LEAST_UNITS = 2, /* with fewer, a sweep has no beam */
};

#define PLAYERS_BEAM RECIPE_COUNT /* stands among the recipes */

struct Players {
    Worker *worker;
    Pass *pass;
    SweepPlay play;
    Course course;
    uint32_t count;
    SweepRecipe kinds[RECIPE_COUNT + 1];
};

static void players_list_kinds(Players *players) {
    const Task *task = worker_task(players->worker);
    const Parameters *parameters = worker_parameters(players->worker);
    const uint32_t beam_blocks = (uint32_t)parameters->anneal_beam_blocks;
    Menu menu;
    Shape shape;
    menu_init(&menu, players->worker);
    for (uint32_t i = 0; task->field->blocks > beam_blocks && i < RECIPE_COUNT; i++) {
        if (menu.odds[menu.order[i]] >= MENU_LIKELY) {
            players->kinds[players->count++] = menu.order[i];
        }
    }
    if (task->field->blocks <= 4 * beam_blocks && kernel_shape(task->field, &shape)) {
        players->kinds[players->count++] = PLAYERS_BEAM;
    }
    if (players->count == 0) {
        players->kinds[players->count++] = menu.order[0];
    }
}

Players *players_open(Worker *worker) {
    Players *players = worker_alloc(worker, sizeof *players);
    if (players == NULL) {
        return NULL;
    }
    memset(players, 0, sizeof *players);
    players->worker = worker;
    players->pass = pass_open(worker);
    if (!sweep_play_open(&players->play, worker) || players->pass == NULL) {
        players_close(players);
        return NULL;
    }
    players_list_kinds(players);
    return players;
}

void players_close(Players *players) {
    if (players != NULL) {
        pass_close(players->pass);
        window_close(&players->course.window, players->worker);
        sweep_play_close(&players->play);
        worker_release(players->worker, players);
    }
}

uint32_t players_kinds(const Players *players) {
    return players->count;
}

static uint32_t players_run_beam(Players *players, StartOrder order, Plan plan, Move *moves) {
    const Task *task = worker_task(players->worker);
    const Settings *settings = worker_settings(players->worker);
    const Judges judges = judges_for(task, settings->evaluation);
    PassStyle style =
        judge_style(judges.all[order.number % judges.count], players->worker, task->field);
    const uint64_t area = (uint64_t)task->field->blocks * task->field->blocks;
    style.width =
        (uint32_t)MIN(order.positions * PLAYERS_AREA_A_POSITION / area, PLAYERS_MAX_WIDTH);
    style.plan = order.number == 0 ? (Plan){0, 0} : plan;
    pass_style_vary(&style, &settings->parameters);
    PassResult result;
    const PassStart start = {.field = task->field};
    return style.width > 0 && pass_run(players->pass, &start, &style, moves, &result)
               ? result.outcome.moves
               : 0;
}

static uint32_t players_run_sweep(Players *players, StartOrder order, SweepRecipe recipe,
                                  Move *moves) {
    SweepPlay *play = &players->play;
    Course *course = &players->course;
    sweep_play_reset(play);
    play->stopped = false;
    play->ration =
        play->spent + MAX(order.positions, PLAYERS_LEAST_UNITS * course_unit(course, play));
    course->log.count = 0;
    sweep_plan_make(&course->log.plan, play, recipe, order.number >= players->count);
    course_start(course, (CourseMark){0}, WINDOW_MAX_WIDTH);
    course_run(course, play);
    memcpy(moves, play->moves, play->count * sizeof *moves);
    return play->count;
}

uint32_t players_play(Players *players, StartOrder order, Plan plan, Move *moves) {
    /* Another worker may have had memory for more kinds. */
    const SweepRecipe kind = players->kinds[order.kind % players->count];
    if (kind != PLAYERS_BEAM) {
        return players_run_sweep(players, order, kind, moves);
    }
    const uint32_t count = players_run_beam(players, order, plan, moves);
    return count > 0 ? count : players_run_sweep(players, order, RECIPE_SAVE_TWO, moves);
}
